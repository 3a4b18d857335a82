//! What a player keeps of its games online. There are no accounts: a seat belongs to whoever has its key.

use std::path::{Path, PathBuf};

use bevy_ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::{Claim, GameLink, Pass, SeatId, Server, random_token};
use crate::save::{SaveError, Stored, UserFolder, disk};
use crate::storage;

const KIND: &str = "ticket";

/// One seat of one game, or a place among its watchers. Each has a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    pub link: GameLink,
    pub key: String,
    /// Empty until the game has been seen.
    pub title: String,
    /// For the player who made the game: those to the other seats.
    pub invitations: Vec<(SeatId, String)>,
    /// Its server is the one in this program.
    pub is_hosted_here: bool,
}

fn path_of(link: &GameLink) -> Result<PathBuf, SaveError> {
    let seat = link.invitation.as_ref().map_or("watch", |invitation| &invitation[..8]);
    Ok(UserFolder::Online.folder()?.join(format!("{}-{seat}.json", link.game).to_lowercase()))
}

impl Ticket {
    /// It is not kept.
    pub fn new(link: GameLink) -> Self {
        Self { link, key: random_token(), title: String::new(), invitations: Vec::new(), is_hosted_here: false }
    }

    /// The one that is kept for this link, or else a new one, which is kept from now on.
    pub fn for_link(link: GameLink) -> Result<Self, SaveError> {
        let path = path_of(&link)?;
        if storage::is_taken(&path) {
            return Ok(Self { link, ..Self::read(&path)? });
        }
        let ticket = Self::new(link);
        ticket.keep()?;
        Ok(ticket)
    }

    fn read(path: &Path) -> Result<Self, SaveError> {
        let ticket: Self = disk::read(path, KIND)?;
        if GameLink::parse(&ticket.link.to_string()).as_ref() != Some(&ticket.link) {
            return Err(SaveError::Damaged { path: path.into(), cause: "its link is broken".into() });
        }
        Ok(ticket)
    }

    /// The newest first.
    pub fn all() -> Vec<Result<Self, SaveError>> {
        UserFolder::Online.files().into_iter().map(|(path, _)| Self::read(&path)).collect()
    }

    pub fn keep(&self) -> Result<(), SaveError> {
        let folder = UserFolder::Online.folder()?;
        storage::make_private_folder(&folder).map_err(|source| storage::WriteError::Failed { path: folder, source })?;
        Ok(disk::claim(&path_of(&self.link)?, KIND)?.write(&disk::encode(KIND, self))?)
    }

    pub fn forget(&self) -> Result<(), SaveError> {
        let path = path_of(&self.link)?;
        Ok(storage::remove(&path).map_err(|source| storage::WriteError::Failed { path, source })?)
    }

    /// To the same game.
    pub fn to_watch(&self) -> Self {
        Self { link: self.link.with(None), title: String::new(), invitations: Vec::new(), ..self.clone() }
    }

    pub fn pass(&self) -> Pass {
        let claim = self.link.invitation.clone().map(|invitation| Claim { invitation, key: self.key.clone() });
        Pass { game: self.link.game.clone(), claim }
    }
}

/// What the player chose last time.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Networking {
    pub name: String,
    pub server: Option<Server>,
}

impl Stored for Networking {
    const KIND: &'static str = "networking";
}
