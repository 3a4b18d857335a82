//! Changing a list that is written in brackets, so that each comment stays with its item.

use toml_edit::{Array, RawString, Value};

/// What lies before an item, or after the last.
struct Gap {
    /// The rest of the line of the item before.
    beside: String,
    /// From that line's end.
    above: String,
}

impl Gap {
    fn of(text: &str) -> Self {
        let (beside, above) = text.split_at(text.find('\n').unwrap_or(0));
        Self { beside: beside.into(), above: above.into() }
    }

    /// A comment must end its line.
    fn text(self) -> String {
        let Self { mut beside, above } = self;
        if beside.contains('#') && !above.starts_with('\n') {
            beside.push('\n');
        }
        beside + &above
    }
}

fn text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or("")
}

/// Takes a list apart into its items and the gaps round them, and puts it together again.
fn rearrange(list: &mut Array, change: impl FnOnce(&mut Vec<Value>, &mut Vec<Gap>)) {
    let mut items: Vec<_> = list.iter().cloned().collect();
    let mut end = text(Some(list.trailing())).to_owned();
    if !list.trailing_comma()
        && let Some(last) = items.last_mut()
    {
        end.insert_str(0, text(last.decor().suffix()));
        last.decor_mut().set_suffix("");
    }
    let mut gaps = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let before = match item.decor().prefix() {
            None if index > 0 => " ",
            prefix => text(prefix),
        };
        gaps.push(Gap::of(before));
    }
    gaps.push(Gap::of(&end));

    change(&mut items, &mut gaps);

    let mut gaps = gaps.into_iter().map(Gap::text);
    list.clear();
    for (mut item, gap) in items.into_iter().zip(&mut gaps) {
        item.decor_mut().set_prefix(gap);
        list.push_formatted(item);
    }
    list.set_trailing(gaps.next().unwrap_or_default());
}

/// The comment beside it goes with it. Those on lines of their own stay.
pub fn remove(list: &mut Array, index: usize) {
    rearrange(list, |items, gaps| {
        items.remove(index);
        let after = gaps.remove(index + 1).above;
        let gap = &mut gaps[index].above;
        if after.starts_with('\n')
            && let Some(indent) = gap.rfind('\n')
        {
            gap.replace_range(indent.., &after);
        } else if index == items.len() && !gap.contains('#') {
            *gap = after;
        } else if after.contains('#') {
            gap.push_str(&after);
        }
    });
}

/// Swaps an item with the next, each with the comments beside it and above it.
pub fn swap(list: &mut Array, index: usize) {
    rearrange(list, |items, gaps| {
        items.swap(index, index + 1);
        if let [one, other, last, ..] = &mut gaps[index..] {
            std::mem::swap(&mut other.beside, &mut last.beside);
            if one.above.starts_with('\n') && other.above.starts_with('\n') {
                std::mem::swap(&mut one.above, &mut other.above);
            }
        }
    });
}

/// In a list that has a line for each item, it gets one too.
pub fn push(list: &mut Array, value: Value) {
    let indent = list.iter().last().and_then(|last| text(last.decor().prefix()).rsplit_once('\n'));
    let line = match indent {
        Some((_, indent)) => format!("\n{indent}"),
        None if list.is_empty() => String::new(),
        None => " ".into(),
    };
    rearrange(list, |items, gaps| {
        let Some(end) = gaps.last_mut() else { return };
        let closing = end.above.split_off(end.above.rfind('\n').unwrap_or(0));
        end.above += if end.above.is_empty() || line.starts_with('\n') { &line } else { "\n" };
        items.push(value.decorated("", ""));
        gaps.push(Gap { beside: String::new(), above: closing });
    });
}
