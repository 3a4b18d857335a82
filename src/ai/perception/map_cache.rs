//! Maps that were worked out for one order, kept for the next. They save time and never change a result.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::firing_lines::{FiringLines, Gunner};
use super::maps::{DistanceMap, RouteQuery};
use crate::battle::{Door, Nest, View};
use crate::board::Grid;
use crate::content::Level;

/// How many maps of each sort are kept.
const MAPS_KEPT: usize = 32;

type Maps<K, V> = Vec<(K, Rc<V>)>;

/// Good for one level, while its doors and nests stay as they are.
#[derive(Default)]
struct MapCache {
    level: Option<Arc<Level>>,
    doors: Vec<Door>,
    nests: Vec<Nest>,
    ways: Maps<RouteQuery, Grid<i32>>,
    lines: Maps<Gunner, FiringLines>,
}

thread_local! {
    static CACHE: RefCell<MapCache> = RefCell::default();
}

fn look_up<K: PartialEq, V>(
    view: &View,
    maps: fn(&mut MapCache) -> &mut Maps<K, V>,
    key: K,
    draw: impl FnOnce(&K) -> V,
) -> Rc<V> {
    CACHE.with_borrow_mut(|map_cache| {
        let is_same_level = map_cache.level.as_ref().is_some_and(|level| Arc::ptr_eq(level, &view.level));
        if !is_same_level || map_cache.doors != view.doors || map_cache.nests != view.nests {
            let (level, doors, nests) = (Some(view.level.clone()), view.doors.clone(), view.nests.clone());
            *map_cache = MapCache { level, doors, nests, ..MapCache::default() };
        }
        let maps = maps(map_cache);
        if let Some((_, map)) = maps.iter().rfind(|(known, _)| *known == key) {
            return map.clone();
        }
        if maps.len() == MAPS_KEPT {
            maps.remove(0);
        }
        let map = Rc::new(draw(&key));
        maps.push((key, map.clone()));
        map
    })
}

pub fn way(view: &View, query: RouteQuery, draw: impl FnOnce(&RouteQuery) -> Grid<i32>) -> DistanceMap {
    look_up(view, |map_cache| &mut map_cache.ways, query, draw)
}

pub fn lines(view: &View, gunner: Gunner, draw: impl FnOnce(&Gunner) -> FiringLines) -> Rc<FiringLines> {
    look_up(view, |map_cache| &mut map_cache.lines, gunner, draw)
}
