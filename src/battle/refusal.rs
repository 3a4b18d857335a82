//! Why an order is not allowed. The variant's name is the protocol's `reason`. Its text is for the protocol and the
//! command line: the window's is in assets/words.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    #[error("The battle is over")]
    BattleOver,
    #[error("It is not this side's turn")]
    NotYourTurn,
    #[error("A question must be answered first")]
    QuestionPending,
    #[error("There is no such option to choose")]
    NoSuchOption,
    #[error("Activate a squad first")]
    NoActiveSquad,
    #[error("End this activation first")]
    AlreadyActive,
    #[error("Name either a squad or a room")]
    BadRequest,
    #[error("There is no such squad")]
    UnknownSquad,
    #[error("Everyone there has acted this round")]
    AlreadyActed,
    #[error("Only the defender activates a room")]
    RoomsAreForDefenders,
    #[error("No defender in that room is waiting to act")]
    NobodyInRoom,
    #[error("There is no such figure in play")]
    UnknownFigure,
    #[error("That figure is not in the active squad")]
    NotActive,
    #[error("On watch until its next activation")]
    OnWatch,
    #[error("Needs {needed} AP, and has {left}")]
    NotEnoughAp { needed: i32, left: i32 },
    #[error("A blip may only move, work doors and go on watch")]
    BlipCannot,
    #[error("Nobody can stand there")]
    Blocked,
    #[error("That square is taken")]
    Occupied,
    #[error("The way there is blocked")]
    NoPath,
    #[error("The path must go step by step over open squares to the destination")]
    BadPath,
    #[error("Too large for a service tunnel")]
    TooLarge,
    #[error("It is bolted to the ground")]
    Immobile,
    #[error("There is no door there")]
    NoDoor,
    #[error("Must stand beside it, not diagonally")]
    NotAdjacent,
    #[error("The door is already open")]
    DoorOpen,
    #[error("The door is already shut")]
    DoorShut,
    #[error("A broken door stays open")]
    DoorBroken,
    #[error("A welded door can only be broken down")]
    DoorWelded,
    #[error("A locked door can only be broken down, unless something unlocks it")]
    DoorLocked,
    #[error("There is no console there")]
    NoConsole,
    #[error("That console has been used")]
    ConsoleUsed,
    #[error("Only salvagers use consoles")]
    NotASalvager,
    #[error("Someone is in the doorway")]
    DoorOccupied,
    #[error("Creatures take no tech tests")]
    NoTechTests,
    #[error("That is not an enemy")]
    NotAnEnemy,
    #[error("That is not a friend")]
    NotAFriend,
    #[error("Has no gun")]
    NoGun,
    #[error("Does not carry such a weapon")]
    NoSuchWeapon,
    #[error("The weapon is empty")]
    OutOfAmmo,
    #[error("This gun cannot fire a burst")]
    NoBurst,
    #[error("Out of sight")]
    NotInSight,
    #[error("Out of range")]
    OutOfRange,
    #[error("A full doorway blocks the shot, unless the figure on the line keeps down")]
    DoorwayBlocked,
    #[error("A figure in the tunnel blocks the shot")]
    TunnelBlocked,
    #[error("Heavy weapons cannot fire from a service tunnel")]
    HeavyInTunnel,
    #[error("With an enemy adjacent, only close weapons may fire")]
    Engaged,
    #[error("Aim it away from the figure's own square")]
    OwnSquare,
    #[error("It does not work in vacuum")]
    NeedsAir,
    #[error("Already keeping down")]
    AlreadyDown,
    #[error("Already standing")]
    AlreadyStanding,
    #[error("Has no spacesuit to put on")]
    NoSuit,
    #[error("There is no damaged suit to repair")]
    SuitNotDamaged,
    #[error("There is nothing here to pick up")]
    NothingHere,
    #[error("Cannot carry that as well")]
    HandsFull,
    #[error("Carries no counters")]
    NoCounters,
    #[error("Must stand on the team's own entry")]
    NotAtEntry,
    #[error("Nobody leaves a last stand until rescue comes")]
    NoWayOut,
    #[error("Nobody leaves until the other objectives are met")]
    WorkLeft,
    #[error("Must stand on the entry that is marked as the way out")]
    NotAtExit,
    #[error("Nobody leaves the wall alone: the whole faction may withdraw")]
    HoldTheWall,
    #[error("No fallen salvager lies there")]
    NotFallen,
    #[error("Has been patched up once, and can only be carried")]
    PastPatching,
    #[error("There is no room for it to stand")]
    NoRoomToStand,
    #[error("Carries nobody")]
    NotCarrying,
    #[error("Salvagers change places only within a room, before their team's first activation")]
    CannotSwap,
}
