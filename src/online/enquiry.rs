//! One question to a server, on a connection of its own.

use super::{
    Created, Glance, Hello, LARGEST_HELLO, Notice, Plan, Server, Signal, Socket, Ticket, Trouble, Waker, Wish,
};

pub struct Enquiry<Answer> {
    socket: Result<Socket, Trouble>,
    answer_in: fn(Notice) -> Option<Answer>,
}

impl Enquiry<Created> {
    pub fn create(server: &Server, plan: Plan, wake: Waker) -> Self {
        let answer_in = |notice| if let Notice::Created(created) = notice { Some(created) } else { None };
        Self { socket: ask(server, Wish::Create(Box::new(plan)), wake), answer_in }
    }
}

impl Enquiry<Glance> {
    pub fn peek(ticket: &Ticket, wake: Waker) -> Self {
        let answer_in = |notice| if let Notice::Glance(glance) = notice { Some(glance) } else { None };
        Self { socket: ask(&ticket.link.server, Wish::Peek(ticket.pass()), wake), answer_in }
    }
}

impl<Answer> Enquiry<Answer> {
    /// `None` until it has come. It is given once.
    pub fn answer(&mut self) -> Option<Result<Answer, Trouble>> {
        let notice = match &mut self.socket {
            Ok(socket) => Notice::of(socket.receive()?),
            Err(trouble) => Err(trouble.clone()),
        };
        notice.map(self.answer_in).transpose()
    }

    /// For one that wakes `this_thread`.
    #[cfg(not(target_family = "wasm"))]
    pub fn wait(mut self) -> Result<Answer, Trouble> {
        loop {
            match self.answer() {
                Some(answer) => return answer,
                None => std::thread::park(),
            }
        }
    }
}

pub(super) fn ask(server: &Server, wish: Wish, wake: Waker) -> Result<Socket, Trouble> {
    let hello = Hello::text(wish);
    if hello.len() > LARGEST_HELLO {
        return Err(Trouble::TooLarge(LARGEST_HELLO));
    }
    let socket = Socket::open(server.socket_address(), wake);
    socket.send(hello);
    Ok(socket)
}

impl Notice {
    /// Any end of the connection is an error.
    pub fn of(signal: Signal) -> Result<Self, Trouble> {
        match signal {
            Signal::Closed(cause) => Err(Trouble::Unreachable(cause)),
            Signal::Text(text) => match serde_json::from_str(&text) {
                Ok(Self::Goodbye(trouble)) => Err(trouble),
                Ok(notice) => Ok(notice),
                Err(error) => Err(Trouble::Unreadable(error.to_string())),
            },
        }
    }
}
