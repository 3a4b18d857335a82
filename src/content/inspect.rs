//! Finding every id and number in a value by its type, so that a save can be vetted without a list of where they are.

use rand::rngs::Xoshiro256PlusPlus;
use serde::{Serialize, Serializer, ser};

use super::{AreaId, BuildingId, CitizenId, FigureId, KindId, TroopId, WareId, WeaponId};
use crate::board::{DoorId, SectionId};

/// No game reaches a million of anything, and below that no sum overflows.
const LARGEST_NUMBER: f64 = 1e6;

/// An id, or an index into one of a level's or a campaign's lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reference {
    Figure(FigureId),
    Kind(KindId),
    Weapon(WeaponId),
    Door(usize),
    Section(usize),
    Citizen(usize),
    Area(usize),
    Building(usize),
    Ware(usize),
    Troop(usize),
}

/// Checks that every number is in range, and that every reference `exists`.
pub fn inspect(value: &impl Serialize, exists: &dyn Fn(Reference) -> bool) -> Result<(), String> {
    value.serialize(Inspector { within: "", exists }).map_err(|Fault(message)| message)
}

/// Writes a number that may use all its bits.
pub fn as_seed<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    Seed(*seed).serialize(serializer)
}

#[derive(Serialize)]
struct Seed(u64);

/// A `match` on a type's name, whose patterns are the types themselves: one that is renamed or gone fails to compile.
macro_rules! match_type {
    ($name:expr, { $($type:ident => $arm:expr,)* _ => $otherwise:expr, }) => {{
        $(const _: Option<$type> = None;)*
        match $name {
            $(stringify!($type) => $arm,)*
            _ => $otherwise,
        }
    }};
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Fault(String);

impl ser::Error for Fault {
    fn custom<T: std::fmt::Display>(message: T) -> Self {
        Self(message.to_string())
    }
}

#[derive(Clone, Copy)]
struct Inspector<'a> {
    /// The name of the type that holds what is being looked at.
    within: &'static str,
    exists: &'a dyn Fn(Reference) -> bool,
}

impl Inspector<'_> {
    fn refer(self, reference: Reference) -> Result<(), Fault> {
        if (self.exists)(reference) { Ok(()) } else { Err(Fault(format!("it names what there is not: {reference:?}"))) }
    }

    fn number(self, number: f64) -> Result<(), Fault> {
        if number.abs() > LARGEST_NUMBER {
            return match_type!(self.within, {
                Seed => Ok(()),
                Xoshiro256PlusPlus => Ok(()),
                _ => Err(Fault("it holds an impossible number".into())),
            });
        }
        let index = number as usize;
        match_type!(self.within, {
            DoorId => self.refer(Reference::Door(index)),
            SectionId => self.refer(Reference::Section(index)),
            CitizenId => self.refer(Reference::Citizen(index)),
            AreaId => self.refer(Reference::Area(index)),
            BuildingId => self.refer(Reference::Building(index)),
            WareId => self.refer(Reference::Ware(index)),
            TroopId => self.refer(Reference::Troop(index)),
            _ => Ok(()),
        })
    }
}

/// Methods of `Serializer` that differ only in their names and what they ignore.
macro_rules! methods {
    (numbers: $($name:ident($number:ty)),*) => {
        $(fn $name(self, number: $number) -> Result<(), Fault> { self.number(number as f64) })*
    };
    (skipped: $($name:ident($($ignored:ty),*)),*) => {
        $(fn $name(self, $(_: $ignored),*) -> Result<(), Fault> { Ok(()) })*
    };
    (lists: $($name:ident($ignored:ty)),*) => {
        $(fn $name(self, _: $ignored) -> Result<Self, Fault> { Ok(self) })*
    };
    (types: $($name:ident($($ignored:ty),*)),*) => {
        $(fn $name(self, within: &'static str, $(_: $ignored),*) -> Result<Self, Fault> { Ok(Self { within, ..self }) })*
    };
}

impl Serializer for Inspector<'_> {
    type Ok = ();
    type Error = Fault;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    methods!(numbers: serialize_i8(i8), serialize_i16(i16), serialize_i32(i32), serialize_i64(i64), serialize_f32(f32));
    methods!(numbers: serialize_u8(u8), serialize_u16(u16), serialize_u32(u32), serialize_u64(u64), serialize_f64(f64));
    methods!(skipped: serialize_bool(bool), serialize_char(char), serialize_bytes(&[u8]), serialize_none(), serialize_unit());
    methods!(skipped: serialize_unit_struct(&'static str), serialize_unit_variant(&'static str, u32, &'static str));
    methods!(lists: serialize_seq(Option<usize>), serialize_tuple(usize), serialize_map(Option<usize>));
    methods!(types: serialize_struct(usize), serialize_struct_variant(u32, &'static str, usize));
    methods!(types: serialize_tuple_struct(usize), serialize_tuple_variant(u32, &'static str, usize));

    fn serialize_str(self, text: &str) -> Result<(), Fault> {
        match_type!(self.within, {
            FigureId => self.refer(Reference::Figure(FigureId::new(text))),
            KindId => self.refer(Reference::Kind(KindId::new(text))),
            WeaponId => self.refer(Reference::Weapon(WeaponId::new(text))),
            _ => Ok(()),
        })
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<(), Fault> {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, within: &'static str, value: &T) -> Result<(), Fault> {
        value.serialize(Self { within, ..self })
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        within: &'static str,
        _: u32,
        _: &'static str,
        value: &T,
    ) -> Result<(), Fault> {
        value.serialize(Self { within, ..self })
    }
}

/// Each part of a list, a map or a struct is looked at in turn.
macro_rules! parts {
    ($($container:ident { $($name:ident($($key:ty)?)),* }),*) => {$(
        impl ser::$container for Inspector<'_> {
            type Ok = ();
            type Error = Fault;

            $(fn $name<T: Serialize + ?Sized>(&mut self, $(_: $key,)? part: &T) -> Result<(), Fault> { part.serialize(*self) })*

            fn end(self) -> Result<(), Fault> { Ok(()) }
        }
    )*};
}

parts!(SerializeSeq { serialize_element() }, SerializeTuple { serialize_element() });
parts!(SerializeTupleStruct { serialize_field() }, SerializeTupleVariant { serialize_field() });
parts!(SerializeStruct { serialize_field(&'static str) }, SerializeStructVariant { serialize_field(&'static str) });
parts!(SerializeMap { serialize_key(), serialize_value() });

/// The compiler cannot see a `#[serde(rename)]` or `#[serde(transparent)]` on an id, either of which would hide it.
#[test]
fn every_type_of_reference_is_found_wherever_it_is_and_a_field_name_means_nothing() {
    let names =
        (FigureId::new("a"), Some(KindId::new("b")), std::collections::BTreeMap::from([(WeaponId::new("c"), 1)]));
    let town = (
        CitizenId { citizen: 3 },
        AreaId { area: 4 },
        BuildingId { building: 5 },
        WareId { ware: 6 },
        TroopId { troop: 7 },
    );
    let found = std::cell::RefCell::new(String::new());
    let note = |reference| {
        *found.borrow_mut() += &format!("{reference:?} ");
        true
    };
    assert_eq!(inspect(&(names, vec![DoorId(1)], SectionId(2), town, serde_json::json!({ "area": 9 })), &note), Ok(()));
    let all =
        r#"Figure("a") Kind("b") Weapon("c") Door(1) Section(2) Citizen(3) Area(4) Building(5) Ware(6) Troop(7) "#;
    assert_eq!(found.take(), all);
    assert!(inspect(&DoorId(1), &|_| false).is_err());
}

#[test]
fn only_a_seed_or_a_generator_may_hold_a_huge_number() {
    let generator: Xoshiro256PlusPlus = rand::SeedableRng::seed_from_u64(1);
    assert_eq!(inspect(&generator, &|_| false), Ok(()));
    assert_eq!(inspect(&Seed(u64::MAX), &|_| false), Ok(()));
    assert!(inspect(&serde_json::json!({ "seed": 2_000_000 }), &|_| true).is_err());
}
