//! Whether a ship is fair to every entry. Few large ones are, so this is asked hundreds of times, and before a `Deck` is made.

/// Whether all the floor can be reached, and each entry has a twin with as far to walk: to the floor, and to each sort of site.
pub fn is_fair(rows: &[String]) -> bool {
    let map = FlatMap::of(rows);
    let mut walks = Vec::new();
    for entry in map.entries() {
        let Some(means) = map.mean_walks(&entry) else { return false };
        walks.push(means);
    }
    let are_twins = |one: &[f64; 3], other: &[f64; 3]| {
        one.iter().zip(other).all(|(one, other)| (one - other).abs() < (one / 50.0).max(1.0))
    };
    walks.iter().all(|one| walks.iter().filter(|other| are_twins(one, other)).count() >= 2)
}

/// The letters in one run, with walls added round them, so that a square's neighbours are at fixed offsets.
struct FlatMap {
    letters: Vec<u8>,
    stride: usize,
    is_walkable: Vec<bool>,
    floor: usize,
}

/// The walks to some squares.
#[derive(Default)]
struct Walks {
    squares: usize,
    steps: u64,
}

impl Walks {
    fn add(&mut self, squares: usize, steps_to_each: u64) {
        self.squares += squares;
        self.steps += squares as u64 * steps_to_each;
    }

    fn mean(&self) -> f64 {
        self.steps as f64 / self.squares.max(1) as f64
    }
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

    /// An airlock's squares lie side by side.
    fn entries(&self) -> Vec<Vec<usize>> {
        let squares: Vec<_> = (0..self.letters.len()).filter(|&at| self.letters[at] == b'E').collect();
        squares.chunk_by(|left, right| left + 1 == *right).map(<[usize]>::to_vec).collect()
    }

    /// To the floor, the counter sites and the nest sites. `None` if some floor cannot be reached.
    fn mean_walks(&self, entry: &[usize]) -> Option<[f64; 3]> {
        let mut is_unseen = self.is_walkable.clone();
        let mut queue = vec![0; self.floor + 1];
        for (place, &at) in entry.iter().enumerate() {
            queue[place] = at;
            is_unseen[at] = false;
        }
        let mut floor = Walks::default();
        let mut counters = Walks::default();
        let mut nests = Walks::default();
        // The part of the queue that is `steps` from the entry.
        let mut front = 0..entry.len();
        let mut steps = 0;
        while !front.is_empty() {
            floor.add(front.len(), steps);
            let mut end = front.end;
            for place in front.clone() {
                let at = queue[place];
                match self.letters[at] {
                    b'$' => counters.add(1, steps),
                    b'N' => nests.add(1, steps),
                    _ => {}
                }
                for beside in [at - self.stride, at - 1, at + 1, at + self.stride] {
                    // Each is written, and kept only if it is new, as a branch here could not be predicted.
                    queue[end] = beside;
                    end += usize::from(is_unseen[beside]);
                    is_unseen[beside] = false;
                }
            }
            front = front.end..end;
            steps += 1;
        }
        (floor.squares == self.floor).then(|| [floor.mean(), counters.mean(), nests.mean()])
    }
}

#[test]
fn a_ship_is_fair_if_it_is_whole_and_its_entries_are_alike() {
    let is_fair = |rows: &[&str]| is_fair(&rows.iter().map(|&row| row.to_owned()).collect::<Vec<_>>());
    assert!(is_fair(&["EE..$..EE"]));
    assert!(!is_fair(&["EE$....EE"]));
    assert!(!is_fair(&["EE..$..EE", "####x####", "   #.#"]));
}
