//! A campaign file's amounts of scrap, parts and supplies.

use std::ops::RangeInclusive;

use super::table::Table;
use crate::content::{Good, Goods};

pub(super) const AMOUNT: RangeInclusive<i32> = 0..=1000;

pub(super) fn amounts(table: &mut Table) -> Goods {
    Goods::from_fn(|good: Good| table.whole(&good.to_string(), AMOUNT).unwrap_or(0))
}
