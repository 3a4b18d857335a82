//! Making an edit in the file's own style, and keeping the comments round it.

use toml_edit::{Array, ArrayOfTables, InlineTable, Item, Key, Table, TableLike, Value};

use super::Draft;
use super::lists;
use super::outline::SQUARE_LISTS;
use super::place::{Edit, Place, Turn};
use crate::content::normalise;

/// The spelling that a table has for a key, which files may write in any letter case.
pub(super) fn spelling(table: &dyn TableLike, key: &str) -> String {
    table.iter().map(|(spelt, _)| spelt).find(|spelt| normalise(spelt) == key).unwrap_or(key).to_owned()
}

/// Replaces a value, and keeps any comment beside it.
pub(super) fn replace(item: &mut Item, mut value: Value) {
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
        [Turn::Key(top), Turn::Key(_)] => top == "kinds" || top == "weapons",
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
    let above = table.key(key).map(prefix).filter(|above| above.contains('#'));
    table.remove(key);
    if let Some((above, own)) = above.zip(table.key(&next).map(prefix))
        && let Some(mut next) = table.key_mut(&next)
    {
        next.leaf_decor_mut().set_prefix(above + &own);
    }
}

impl Draft {
    pub fn apply(&mut self, edits: &[Edit]) {
        for edit in edits {
            let _ = match edit {
                Edit::Set(place, value) => value.to_string().parse().ok().and_then(|value| self.put(place, value)),
                Edit::Remove(place) => self.remove(place),
                Edit::Raise(place) => self.raise(place),
                Edit::Rename(place, name) => self.rename(place, name),
            };
        }
    }

    fn find(&mut self, place: &Place) -> Option<&mut Item> {
        place.0.iter().try_fold(self.0.as_item_mut(), |item, turn| match turn {
            Turn::Key(key) => {
                let key = spelling(item.as_table_like()?, key);
                item.as_table_like_mut()?.get_mut(&key)
            }
            Turn::Item(index) if item.is_array() || item.is_array_of_tables() => item.get_mut(*index),
            Turn::Item(index) => Some(item).filter(|_| *index == 0),
        })
    }

    pub(in crate::workshop) fn put(&mut self, place: &Place, value: Value) -> Option<()> {
        let turn = place.0.last()?;
        let parent = place.parent();
        if self.find(&parent).is_none() {
            let empty = if place.index().is_some() { Array::new().into() } else { InlineTable::new().into() };
            self.put(&parent, empty)?;
        }
        let holder = self.find(&parent)?;
        match turn {
            Turn::Key(key) => {
                let key = spelling(holder.as_table_like()?, key);
                let is_headed = has_heading(place) && holder.is_table();
                match (holder.as_table_like_mut()?.get_mut(&key), value) {
                    (Some(item), value) => replace(item, value),
                    (None, Value::InlineTable(table)) if is_headed => {
                        let mut table = table.into_table();
                        table.set_implicit(parent.0.is_empty());
                        holder.as_table_mut()?.insert(&key, Item::Table(table));
                    }
                    (None, Value::Array(list)) if list.is_empty() && parent.0.is_empty() => {
                        holder.as_table_mut()?.insert(&key, Item::ArrayOfTables(ArrayOfTables::new()));
                    }
                    (None, value) => {
                        holder.as_table_like_mut()?.insert(&key, Item::Value(value));
                        holder.as_inline_table_mut().into_iter().for_each(InlineTable::fmt);
                        parent.0.is_empty().then(|| self.move_above_the_map());
                    }
                }
            }
            &Turn::Item(index) => {
                if index > 0 || SQUARE_LISTS.contains(&place.name()) {
                    make_list(holder, place.name());
                }
                match holder {
                    Item::ArrayOfTables(tables) if index >= tables.len() => {
                        tables.push(value.as_inline_table()?.clone().into_table())
                    }
                    Item::Value(Value::Array(list)) if index >= list.len() => lists::push(list, value),
                    _ => replace(self.find(place).filter(|item| item.is_value())?, value),
                }
            }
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
        let turn = place.0.last()?;
        let parent = place.parent();
        let holder = self.find(&parent)?;
        let is_empty = match turn {
            Turn::Key(key) => {
                let key = spelling(holder.as_table_like()?, key);
                remove_key(holder.as_table_like_mut()?, &key);
                holder.as_inline_table_mut().into_iter().for_each(InlineTable::fmt);
                holder.as_table_like()?.is_empty() && parent.index().is_none()
            }
            &Turn::Item(index) => {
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
                let [one, other, ..] = &mut tables.iter_mut().skip(earlier).collect::<Vec<_>>()[..] else {
                    return None;
                };
                let positions = (one.position(), other.position());
                std::mem::swap(*one, *other);
                set_position(one, positions.0);
                set_position(other, positions.1);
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
            Item::ArrayOfTables(inner) => inner.iter_mut().for_each(|inner| set_position(inner, position)),
            _ => {}
        }
    }
}
