//! The messages of assets/words, in the player's language.

use std::borrow::Cow;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use unic_langid::LanguageIdentifier;

use crate::content::Name;

/// A message, such as `say!(battle_round, round = 3, side)`. It does not compile unless the English message of that id
/// has exactly those arguments.
macro_rules! say {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::game::words::language::say(
            $crate::game::words::language::messages::$id { $($name: ()),* },
            stringify!($id),
            &[$((stringify!($name), &$crate::game::words::language::argument!($name $(= $value)?))),*],
        )
    };
}

macro_rules! argument {
    ($name:ident) => {
        $name
    };
    ($name:ident = $value:expr) => {
        $value
    };
}
pub(crate) use argument;

/// Written by build.rs. A message that nothing says is reported as dead code.
#[allow(non_camel_case_types)]
pub mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

static ENGLISH: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/words/en");

static BUNDLE: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| load(std::env::var_os("DERELICT_LANGUAGE").is_some_and(|language| language == "pseudo")));

/// The made-up language is English with longer, accented words, so that text which is in no message stands out.
fn load(is_made_up: bool) -> FluentBundle<FluentResource> {
    let english: LanguageIdentifier = "en".parse().expect("it is a language");
    let mut bundle = FluentBundle::new_concurrent(vec![english]);
    // The font has no glyphs for the marks that isolate an argument.
    bundle.set_use_isolating(false);
    if is_made_up {
        bundle.set_transform(Some(|text| fluent_pseudo::transform(text, false, true)));
    }
    for file in ENGLISH.files().filter(|file| file.path().extension().is_some_and(|ending| ending == "ftl")) {
        let text = file.contents_utf8().expect("build.rs has read it");
        let resource = FluentResource::try_new(text.into()).expect("build.rs has parsed it");
        bundle.add_resource_overriding(resource);
    }
    bundle
}

/// What a message can take in. A number chooses a plural, and a `bool` chooses between `[yes]` and `[no]`.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

macro_rules! numbers {
    ($($number:ty),*) => {
        $(impl Argument for $number {
            fn value(&self) -> FluentValue<'_> {
                (*self).into()
            }
        })*
    };
}

numbers!(i8, u8, i32, u32, i64, u64, usize);

impl Argument for bool {
    fn value(&self) -> FluentValue<'_> {
        FluentValue::from(if *self { "yes" } else { "no" })
    }
}

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

impl Argument for Cow<'_, str> {
    fn value(&self) -> FluentValue<'_> {
        self.as_ref().into()
    }
}

impl Argument for Name {
    fn value(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        (**self).value()
    }
}

/// For `say!`, which has checked the message.
pub fn say<Checked>(_: Checked, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    look_up(id, arguments).unwrap_or_else(|| id.into())
}

/// A message whose id is known only as the game runs.
pub fn look_up(id: &str, arguments: &[(&str, &dyn Argument)]) -> Option<String> {
    render(&BUNDLE, id, arguments)
}

fn render(bundle: &FluentBundle<FluentResource>, id: &str, arguments: &[(&str, &dyn Argument)]) -> Option<String> {
    let pattern = bundle.get_message(id)?.value()?;
    let arguments: FluentArgs = arguments.iter().map(|&(name, argument)| (name, argument.value())).collect();
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    Some(text.into_owned())
}

#[test]
fn the_made_up_language_is_longer_and_accented_and_a_players_text_stays_as_typed() {
    let typed = "{ $killer } <b>";
    let shot = |is_made_up| render(&load(is_made_up), "death_shot_by", &[("killer", &typed)]).unwrap();
    assert_eq!(shot(false), format!("Shot by {typed}"));
    let made_up = shot(true);
    let words = made_up.strip_suffix(typed).unwrap();
    assert!(words.chars().count() > "Shot by ".len() && !words.is_ascii());
}
