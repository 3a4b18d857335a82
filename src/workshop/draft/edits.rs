//! Making an edit in the file's own style, and keeping the comments round it.

use toml_edit::{Array, ArrayOfTables, InlineTable, Item, Key, Table, TableLike, Value};

use super::Draft;
use super::lists;
use super::outline::SQUARE_LISTS;
use super::place::{Edit, Place, Step};
use crate::content::normalise;

/// The spelling that a table has for a key, which files may write in any letter case.
pub(super) fn spelling(table: &dyn TableLike, key: &str) -> String {
    table.iter().map(|(spelt, _)| spelt).find(|spelt| normalise(spelt) == key).unwrap_or(key).to_owned()
}

/// Replaces a value, and keeps any comment beside it.
fn replace(item: &mut Item, mut value: Value) {
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

/// Makes a lone value or table a list of one.
fn make_list(item: &mut Item, key: &str) {
    let is_square = |list: &Array| SQUARE_LISTS.contains(&key) && list.get(0).is_some_and(|first| !first.is_array());
    match item {
        Item::Table(lone) => *item = Item::ArrayOfTables(ArrayOfTables::from_iter([std::mem::take(lone)])),
        Item::Value(lone) if lone.as_array().is_none_or(is_square) => {
            let list = Array::from_iter([lone.clone().decorated("", "")]);
            replace(item, list.into());
        }
        _ => {}
    }
}

/// A table that stands at the top of the file, or is an entry of one that does, has a heading of its own.
fn has_heading(place: &Place) -> bool {
    match &place.0[..] {
        [_] => true,
        [Step::Key(top), Step::Key(_)] => top == "kinds" || top == "weapons",
        _ => false,
    }
}

fn prefix(key: &Key) -> String {
    key.leaf_decor().prefix().and_then(|raw| raw.as_str()).unwrap_or("").to_owned()
}

/// The comments above a key pass to the next, as they may be the file's own heading.
fn remove_key(table: &mut dyn TableLike, key: &str) {
    let next = table.iter().skip_while(|(name, _)| *name != key).skip(1).find(|(_, item)| item.is_value());
    let next = next.map(|(name, _)| name.to_owned()).unwrap_or_default();
    let above = table.key(key).map(prefix).unwrap_or_default();
    table.remove(key);
    if above.contains('#')
        && let Some(own) = table.key(&next).map(prefix)
        && let Some(mut next) = table.key_mut(&next)
    {
        next.leaf_decor_mut().set_prefix(above + &own);
    }
}

/// Spaces a table in braces evenly, once it has gained or lost a key.
fn respace(holder: &mut Item) {
    if let Some(table) = holder.as_inline_table_mut() {
        table.fmt();
    }
}

impl Draft {
    /// An edit that does not fit the file, such as to a key of something that is no table, is skipped.
    pub fn apply(&mut self, edits: &[Edit]) {
        for edit in edits {
            self.try_to_apply(edit);
        }
    }

    fn try_to_apply(&mut self, edit: &Edit) -> Option<()> {
        match edit {
            Edit::Set(place, value) => self.put(place, value.to_string().parse().ok()?),
            Edit::Remove(place) => self.remove(place),
            Edit::Raise(place) => self.raise(place),
            Edit::Rename(place, name) => self.rename(place, name),
        }
    }

    fn find(&mut self, place: &Place) -> Option<&mut Item> {
        place.0.iter().try_fold(self.0.as_item_mut(), |item, step| match step {
            Step::Key(key) => {
                let key = spelling(item.as_table_like()?, key);
                item.as_table_like_mut()?.get_mut(&key)
            }
            Step::Item(index) if item.is_array() || item.is_array_of_tables() => item.get_mut(*index),
            // A lone value counts as a list of one.
            Step::Item(0) => Some(item),
            Step::Item(_) => None,
        })
    }

    pub(in crate::workshop) fn put(&mut self, place: &Place, value: Value) -> Option<()> {
        let step = place.0.last()?;
        let parent = place.parent();
        if self.find(&parent).is_none() {
            let empty = if place.index().is_some() { Array::new().into() } else { InlineTable::new().into() };
            self.put(&parent, empty)?;
        }
        match step {
            Step::Key(key) => self.put_key(place, key, value),
            Step::Item(index) => self.put_item(place, *index, value),
        }
    }

    fn put_key(&mut self, place: &Place, key: &str, value: Value) -> Option<()> {
        let is_at_the_top = place.depth() == 1;
        let holder = self.find(&place.parent())?;
        let key = spelling(holder.as_table_like()?, key);
        if let Some(item) = holder.as_table_like_mut()?.get_mut(&key) {
            replace(item, value);
            return Some(());
        }
        match value {
            Value::InlineTable(table) if has_heading(place) && holder.is_table() => {
                let mut table = table.into_table();
                table.set_implicit(is_at_the_top);
                holder.as_table_mut()?.insert(&key, Item::Table(table));
            }
            Value::Array(list) if list.is_empty() && is_at_the_top => {
                holder.as_table_mut()?.insert(&key, Item::ArrayOfTables(ArrayOfTables::new()));
            }
            value => {
                holder.as_table_like_mut()?.insert(&key, Item::Value(value));
                respace(holder);
                if is_at_the_top {
                    self.move_above_the_map();
                }
            }
        }
        Some(())
    }

    fn put_item(&mut self, place: &Place, index: usize, value: Value) -> Option<()> {
        let holder = self.find(&place.parent())?;
        if index > 0 || SQUARE_LISTS.contains(&place.name()) {
            make_list(holder, place.name());
        }
        match holder {
            Item::ArrayOfTables(tables) if index >= tables.len() => {
                tables.push(value.as_inline_table()?.clone().into_table());
            }
            Item::Value(Value::Array(list)) if index >= list.len() => lists::push(list, value),
            _ => replace(self.find(place).filter(|item| item.is_value())?, value),
        }
        Some(())
    }

    /// The key that was last added to the top of the file.
    fn move_above_the_map(&mut self) {
        let mut order: Vec<_> = self.0.iter().map(|(key, _)| key.to_owned()).collect();
        if let Some(map) = order.iter().position(|key| normalise(key) == "map") {
            order[map..].rotate_right(1);
        }
        let place = |key: &Key| order.iter().position(|known| known == key.get());
        self.0.sort_values_by(|one, _, other, _| place(one).cmp(&place(other)));
    }

    fn remove(&mut self, place: &Place) -> Option<()> {
        let step = place.0.last()?;
        let parent = place.parent();
        let holder = self.find(&parent)?;
        let is_empty = match step {
            Step::Key(key) => {
                let key = spelling(holder.as_table_like()?, key);
                remove_key(holder.as_table_like_mut()?, &key);
                respace(holder);
                holder.as_table_like()?.is_empty() && parent.index().is_none()
            }
            &Step::Item(index) => {
                make_list(holder, place.name());
                match holder {
                    Item::ArrayOfTables(tables) if index < tables.len() => {
                        tables.remove(index);
                        tables.is_empty()
                    }
                    Item::Value(Value::Array(list)) if index < list.len() => {
                        lists::remove(list, index);
                        list.is_empty()
                    }
                    _ => false,
                }
            }
        };
        if is_empty { self.remove(&parent) } else { Some(()) }
    }

    fn raise(&mut self, place: &Place) -> Option<()> {
        let earlier = place.index()?.checked_sub(1)?;
        match self.find(&place.parent())? {
            Item::ArrayOfTables(tables) => {
                let mut from_earlier = tables.iter_mut().skip(earlier);
                let first = from_earlier.next()?;
                let second = from_earlier.next()?;
                let first_position = first.position();
                let second_position = second.position();
                std::mem::swap(first, second);
                set_position(first, first_position);
                set_position(second, second_position);
            }
            Item::Value(Value::Array(list)) if earlier + 1 < list.len() => lists::swap(list, earlier),
            _ => {}
        }
        Some(())
    }

    fn rename(&mut self, place: &Place, name: &str) -> Option<()> {
        let table = self.find(&place.parent())?.as_table_like_mut()?;
        let old = spelling(table, place.name());
        let key = Key::new(name).with_leaf_decor(table.key(&old)?.leaf_decor().clone());
        let item = table.remove(&old)?;
        table.entry_format(&key).or_insert(item);
        Some(())
    }
}

/// The tables within it follow it, wherever it goes.
fn set_position(table: &mut Table, position: Option<isize>) {
    table.set_position(position);
    for (_, item) in table.iter_mut() {
        match item {
            Item::Table(inner) => set_position(inner, position),
            Item::ArrayOfTables(tables) => {
                for inner in tables.iter_mut() {
                    set_position(inner, position);
                }
            }
            _ => {}
        }
    }
}
