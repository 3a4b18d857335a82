//! Maps that were worked out for one order, kept for the next. They save time and never change a result.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::lines::{Gunner, Lines};
use super::maps::{Itinerary, Way};
use crate::battle::{Door, Nest, View};
use crate::board::Grid;
use crate::content::Level;

/// How many maps of each sort are kept.
const PAGES: usize = 32;

type Pages<K, V> = Vec<(K, Rc<V>)>;

/// Good for one level, while its doors and nests stay as they are.
#[derive(Default)]
struct Atlas {
    level: Option<Arc<Level>>,
    doors: Vec<Door>,
    nests: Vec<Nest>,
    ways: Pages<Itinerary, Grid<i32>>,
    lines: Pages<Gunner, Lines>,
}

thread_local! {
    static ATLAS: RefCell<Atlas> = RefCell::default();
}

fn look_up<K: PartialEq, V>(
    view: &View,
    pages: fn(&mut Atlas) -> &mut Pages<K, V>,
    key: K,
    draw: impl FnOnce(&K) -> V,
) -> Rc<V> {
    ATLAS.with_borrow_mut(|atlas| {
        let is_same_level = atlas.level.as_ref().is_some_and(|level| Arc::ptr_eq(level, &view.level));
        if !is_same_level || atlas.doors != view.doors || atlas.nests != view.nests {
            let (level, doors, nests) = (Some(view.level.clone()), view.doors.clone(), view.nests.clone());
            *atlas = Atlas { level, doors, nests, ..Atlas::default() };
        }
        let pages = pages(atlas);
        if let Some((_, map)) = pages.iter().rfind(|(known, _)| *known == key) {
            return map.clone();
        }
        if pages.len() == PAGES {
            pages.remove(0);
        }
        let map = Rc::new(draw(&key));
        pages.push((key, map.clone()));
        map
    })
}

pub fn way(view: &View, itinerary: Itinerary, draw: impl FnOnce(&Itinerary) -> Grid<i32>) -> Way {
    look_up(view, |atlas| &mut atlas.ways, itinerary, draw)
}

pub fn lines(view: &View, gunner: Gunner, draw: impl FnOnce(&Gunner) -> Lines) -> Rc<Lines> {
    look_up(view, |atlas| &mut atlas.lines, gunner, draw)
}
