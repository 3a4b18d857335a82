//! What a button or its key asks for: any message at all. Each screen defines its own, and reads them as Bevy's.

use std::any::Any;
use std::sync::Arc;

use bevy::prelude::*;

#[derive(Clone)]
pub struct Action(Arc<dyn AnyMessage>);

/// Sent along with any button's own message.
#[derive(Message)]
pub struct Pressed;

trait AnyMessage: Any + Send + Sync {
    fn send(&self, commands: &mut Commands);
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<M: Message + Clone + PartialEq> AnyMessage for M {
    fn send(&self, commands: &mut Commands) {
        commands.write_message(self.clone());
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl<M: Message + Clone + PartialEq> From<M> for Action {
    fn from(message: M) -> Self {
        Self(Arc::new(message))
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

impl Action {
    pub(super) fn send(&self, commands: &mut Commands) {
        self.0.send(commands);
        commands.write_message(Pressed);
    }
}

#[cfg(test)]
impl Action {
    pub(super) fn message<M: Clone + 'static>(&self) -> Option<M> {
        (&*self.0 as &dyn Any).downcast_ref().cloned()
    }
}
