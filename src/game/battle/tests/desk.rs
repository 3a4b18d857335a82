//! A battle's screen and its host, with no app round them.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use bevy::ecs::system::SystemState;
use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, TaskPool};

use crate::game::battle::screen::Controls;
use crate::game::battle::updates::opened;
use crate::game::battle::{Exits, Finish};
use crate::game::connection::LocalGame;
use crate::game::navigation::Screen;
use crate::game::tests::carrier::Delayed;
use crate::game::ui::El;
use crate::play::Host;

pub struct Desk {
    controls: Controls<'static>,
    game: LocalGame,
}

struct NoWayOn;

impl Exits for NoWayOn {
    fn home(&self) -> Screen {
        Screen::Menu
    }

    fn onward(&self, _: &Finish) -> Vec<El> {
        Vec::new()
    }
}

impl Desk {
    /// Its world lasts as long as the tests do.
    pub fn at(host: Host) -> Self {
        AsyncComputeTaskPool::get_or_init(TaskPool::new);
        let mut game = LocalGame::new(host, Box::new(Delayed::default()));
        let first = std::iter::repeat_with(|| game.exchange()).flatten().next().unwrap();
        let exits: Arc<dyn Exits> = Arc::new(NoWayOn);
        let (screen, playback, selection) = opened(&first, &exits).unwrap();
        let world = Box::leak(Box::new(World::new()));
        world.insert_resource(playback);
        world.insert_resource(selection);
        world.insert_resource(screen);
        Self { controls: SystemState::<Controls>::new(world).get_mut(world).unwrap(), game }
    }

    /// Does something, and waits for the host's answers.
    pub fn act<T>(&mut self, action: impl FnOnce(&mut Controls) -> T) -> T {
        let result = action(&mut self.controls);
        while self.game.is_busy() {
            if let Some(received) = self.game.exchange() {
                self.controls.receive(&received);
            }
        }
        result
    }

    /// Until all has been shown, and a person is asked for something.
    pub fn settle(&mut self) {
        for _ in 0..100 {
            self.act(|battle| battle.advance(0.5));
        }
    }
}

impl Deref for Desk {
    type Target = Controls<'static>;

    fn deref(&self) -> &Self::Target {
        &self.controls
    }
}

impl DerefMut for Desk {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.controls
    }
}
