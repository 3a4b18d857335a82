//! An entry of the log, and its dice.

use bevy::prelude::Color;

use crate::battle::Roll;

pub struct LogEntry {
    pub colour: Color,
    pub heading: String,
    /// What came of it. The log shows these in place of the heading, until the entry is unfolded.
    pub results: Vec<LogResult>,
    pub lines: Vec<LogLine>,
}

#[derive(Debug, PartialEq)]
pub struct LogResult {
    pub words: String,
    pub weight: Weight,
    /// It tells of a panic or a torn suit, and not of the blow.
    pub is_aside: bool,
}

/// How a result bears on the viewer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weight {
    /// What follows from the same blow takes its place.
    Nothing,
    Plain,
    Good,
    Bad,
}

pub struct LogLine {
    pub dice: Vec<Die>,
    pub words: String,
}

#[derive(Clone, Copy)]
pub struct Die {
    pub face: i32,
    pub sides: i32,
}

impl LogEntry {
    pub(super) fn new(colour: Color, heading: String) -> Self {
        Self { colour, heading, results: Vec::new(), lines: Vec::new() }
    }
}

pub(super) fn dice(faces: &[i32], sides: i32) -> Vec<Die> {
    faces.iter().map(|&face| Die { face, sides }).collect()
}

pub(super) fn dice_of(roll: &Roll) -> Vec<Die> {
    dice(&roll.dice, roll.sides)
}

/// The total, with the sum that led to it where a modifier applied.
pub(super) fn total(roll: &Roll) -> String {
    let modifier = roll.bonus();
    if modifier == 0 || roll.dice.is_empty() {
        return roll.total.to_string();
    }
    let sign = if modifier > 0 { '+' } else { '−' };
    format!("{} {sign} {} = {}", roll.total - modifier, modifier.abs(), roll.total)
}
