//! Changing a list that is written in brackets, so that each comment stays with its item.

use toml_edit::{Array, RawString, Value};

/// What lies before an item, or after the last.
struct Gap {
    /// The rest of the line of the item before.
    beside: String,
    /// From that line's end.
    above: String,
}

fn text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or("")
}

/// Takes a list apart into its items and the gaps round them, and puts it together again.
fn rearrange(list: &mut Array, change: impl FnOnce(&mut Vec<Value>, &mut Vec<Gap>)) {
    let mut items: Vec<_> = list.iter().cloned().collect();
    let mut end = text(Some(list.trailing())).to_owned();
    if let Some(last) = items.last_mut().filter(|_| !list.trailing_comma()) {
        end.insert_str(0, text(last.decor().suffix()));
        last.decor_mut().set_suffix("");
    }
    let usual = |index| if index == 0 { "" } else { " " };
    let before =
        items.iter().enumerate().map(|(index, item)| item.decor().prefix().map_or(usual(index), |raw| text(Some(raw))));
    let split = |gap: &str| {
        let (beside, above) = gap.split_at(gap.find('\n').unwrap_or(0));
        Gap { beside: beside.into(), above: above.into() }
    };
    let mut gaps: Vec<_> = before.chain([end.as_str()]).map(split).collect();
    change(&mut items, &mut gaps);
    let mut gaps = gaps.into_iter().map(|Gap { beside, above }| {
        let needs_break = beside.contains('#') && !above.starts_with('\n');
        beside + if needs_break { "\n" } else { "" } + &above
    });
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
        match gap.rfind('\n') {
            Some(indent) if after.starts_with('\n') => gap.replace_range(indent.., &after),
            _ if index == items.len() && !gap.contains('#') => *gap = after,
            _ if after.contains('#') => gap.push_str(&after),
            _ => {}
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
    let line = indent.map_or(if list.is_empty() { "" } else { " " }.into(), |(_, indent)| format!("\n{indent}"));
    rearrange(list, |items, gaps| {
        let Some(end) = gaps.last_mut() else { return };
        let closing = end.above.split_off(end.above.rfind('\n').unwrap_or(0));
        end.above += if end.above.is_empty() || line.starts_with('\n') { &line } else { "\n" };
        items.push(value.decorated("", ""));
        gaps.push(Gap { beside: String::new(), above: closing });
    });
}
