//! Whether a ship is fair to every entry. Few large ones are, so this is asked many times, and before a `Deck` is made.

use rand::seq::IndexedRandom;

use super::Chance;

/// How many times a counter site is moved, before a ship is given up.
const MOVES: usize = 2000;
/// No site is moved to within so many steps of an entry.
const CLEAR_OF_ENTRIES: u32 = 12;

/// Whether all the floor can be reached, and each entry has a twin with as far to walk: to the floor, and to each sort of site.
pub fn is_fair(rows: &[String]) -> bool {
    let map = FlatMap::of(rows);
    map.walks().is_some_and(|walks| are_paired(&walks, &map.sites(b'$')))
}

/// The same ship, with its counter sites moved about until it is fair. `None` if they are not what is wrong with it.
pub fn made_fair(mut rows: Vec<String>, chance: &mut Chance) -> Option<Vec<String>> {
    let map = FlatMap::of(&rows);
    let walks = map.walks().filter(|walks| are_paired(walks, &[]))?;
    let first_sites = map.sites(b'$');
    let mut spare = map.sites(b'.');
    spare.retain(|&at| map.is_in_the_open(at) && walks.iter().all(|walk| walk.steps[at] > CLEAR_OF_ENTRIES));

    let mut sites = first_sites.clone();
    for index in (0..sites.len()).cycle().take(MOVES) {
        if are_paired(&walks, &sites) {
            break;
        }
        let &to = spare.choose(chance)?;
        if !sites.contains(&to) {
            sites[index] = to;
        }
    }
    for (squares, letter) in [(&first_sites, "."), (&sites, "$")] {
        for at in squares {
            let x = at % map.stride;
            rows[at / map.stride - 1].replace_range(x..=x, letter);
        }
    }
    are_paired(&walks, &sites).then_some(rows)
}

fn are_paired(walks: &[Walk], counter_sites: &[usize]) -> bool {
    let means_of = |walk: &Walk| [walk.to_floor, mean_steps(&walk.steps, counter_sites), walk.to_nests];
    let means: Vec<_> = walks.iter().map(means_of).collect();
    let are_twins = |one: &[f64; 3], other: &[f64; 3]| {
        one.iter().zip(other).all(|(one, other)| (one - other).abs() < (one / 50.0).max(1.0))
    };
    means.iter().all(|one| means.iter().filter(|other| are_twins(one, other)).count() >= 2)
}

fn mean_steps(steps: &[u32], squares: &[usize]) -> f64 {
    squares.iter().map(|&at| f64::from(steps[at])).sum::<f64>() / squares.len().max(1) as f64
}

/// How far things are from one entry.
struct Walk {
    /// By place in a `FlatMap`.
    steps: Vec<u32>,
    to_floor: f64,
    to_nests: f64,
}

/// The letters in one run, with walls added round them, so that a square's neighbours are at fixed offsets.
struct FlatMap {
    letters: Vec<u8>,
    stride: usize,
    is_walkable: Vec<bool>,
    floor: usize,
}

impl FlatMap {
    fn of(rows: &[String]) -> Self {
        let stride = rows.iter().map(String::len).max().unwrap_or(0) + 1;
        let mut letters = vec![b'#'; stride * (rows.len() + 2)];
        for (line, row) in letters.chunks_mut(stride).skip(1).zip(rows) {
            line[..row.len()].copy_from_slice(row.as_bytes());
        }
        let is_walkable: Vec<_> = letters.iter().map(|letter| !matches!(letter, b' ' | b'#' | b'x')).collect();
        let floor = is_walkable.iter().filter(|&&is_walkable| is_walkable).count();
        Self { letters, stride, is_walkable, floor }
    }

    fn sites(&self, letter: u8) -> Vec<usize> {
        (0..self.letters.len()).filter(|&at| self.letters[at] == letter).collect()
    }

    /// With bare floor on every side, so in a room, and clear of its doors.
    fn is_in_the_open(&self, at: usize) -> bool {
        let is_bare = |middle: usize| middle > 0 && self.letters[middle - 1..=middle + 1] == *b"...";
        [at - self.stride, at, at + self.stride].into_iter().all(is_bare)
    }

    /// One for each entry. `None` if some floor cannot be reached.
    fn walks(&self) -> Option<Vec<Walk>> {
        let nests = self.sites(b'N');
        // An airlock's squares lie side by side.
        self.sites(b'E').chunk_by(|left, right| left + 1 == *right).map(|entry| self.walk(entry, &nests)).collect()
    }

    fn walk(&self, entry: &[usize], nests: &[usize]) -> Option<Walk> {
        let mut is_unseen = self.is_walkable.clone();
        let mut queue = vec![0; self.floor + 1];
        for (place, &at) in entry.iter().enumerate() {
            queue[place] = at;
            is_unseen[at] = false;
        }
        let mut steps = vec![0; self.letters.len()];
        // The part of the queue that is `distance` from the entry.
        let mut front = 0..entry.len();
        let mut distance = 0;
        while !front.is_empty() {
            let mut end = front.end;
            for place in front.clone() {
                let at = queue[place];
                steps[at] = distance;
                for beside in [at - self.stride, at - 1, at + 1, at + self.stride] {
                    // Each is written, and kept only if it is new, as a branch here could not be predicted.
                    queue[end] = beside;
                    end += usize::from(is_unseen[beside]);
                    is_unseen[beside] = false;
                }
            }
            front = front.end..end;
            distance += 1;
        }
        if front.end < self.floor {
            return None;
        }
        Some(Walk { to_floor: mean_steps(&steps, &queue[..self.floor]), to_nests: mean_steps(&steps, nests), steps })
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    fn rows(rows: &[&str]) -> Vec<String> {
        rows.iter().map(|&row| row.to_owned()).collect()
    }

    #[test]
    fn a_ship_is_fair_if_it_is_whole_and_its_entries_are_alike() {
        assert!(is_fair(&rows(&["EE..$..EE"])));
        assert!(!is_fair(&rows(&["EE$....EE"])));
        assert!(!is_fair(&rows(&["EE..$..EE", "####x####", "   #.#"])));
    }

    #[test]
    fn moving_counter_sites_mends_a_ship_unless_its_nest_is_at_fault() {
        let hall = |letter: char| {
            let bare = ".".repeat(41);
            vec![bare.clone(), format!("EE{letter}{}EE", &bare[5..]), bare]
        };
        let mut chance = Chance::seed_from_u64(1);
        assert!(!is_fair(&hall('$')));
        let mended = made_fair(hall('$'), &mut chance).unwrap();
        assert_eq!(mended[1], format!("EE{0}${0}EE", ".".repeat(18)));
        assert_eq!(made_fair(hall('N'), &mut chance), None);
    }
}
