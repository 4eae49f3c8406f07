//! The fragment of a link: `lang=fr&world=…`. Either part may be missing.

use life_core::{Lang, Text, text};

use crate::packing;

/// In characters. Browsers refuse an address of about twice this.
const LONGEST: usize = 1_000_000;

#[derive(Default)]
pub(crate) struct Link {
    pub(crate) lang: Option<Lang>,
    pub(crate) cargo: Cargo,
}

#[derive(Default)]
pub(crate) enum Cargo {
    #[default]
    Nothing,
    /// The bytes of a pattern file.
    File(Vec<u8>),
    Damaged,
}

impl Link {
    pub(crate) fn read(fragment: &str) -> Link {
        let mut link = Link::default();
        let mut has_stray_part = false;
        // Some programs escape the signs that join the parts.
        let fragment = fragment.replace("&amp;", "&").replace("%26", "&").replace("%3D", "=");
        for (key, value) in form_urlencoded::parse(fragment.as_bytes()) {
            match (&*key, language(&value)) {
                ("lang", Some(lang)) => link.lang = Some(lang),
                ("world", _) => link.cargo = packing::unpack(&value).map_or(Cargo::Damaged, Cargo::File),
                _ => has_stray_part = true,
            }
        }
        // Beside a whole world, another part is someone's tracking tag. Alone, it is what is left of one.
        if has_stray_part && matches!(link.cargo, Cargo::Nothing) {
            link.cargo = Cargo::Damaged;
        }
        link
    }
}

/// The language comes first, so that a link that is cut short says so in it. `None` if it is too long.
pub(crate) fn write(address: &str, lang: Lang, packed_world: &str) -> Option<String> {
    Some(format!("{address}#lang={}&world={packed_world}", code(lang))).filter(|link| link.len() <= LONGEST)
}

/// The fragment, if the text is a link to a world and no more.
pub(crate) fn fragment_of(text: &str) -> Option<&str> {
    let (address, fragment) = text.trim().split_once('#')?;
    let is_address = address.contains("://") && !address.contains(char::is_whitespace);
    (is_address && fragment.contains("world")).then_some(fragment)
}

pub(crate) fn code(lang: Lang) -> &'static str {
    lang.pick("en", "fr")
}

pub(crate) fn language(text: &str) -> Option<Lang> {
    [Lang::En, Lang::Fr].into_iter().find(|&lang| text.eq_ignore_ascii_case(code(lang)))
}

pub(crate) fn damaged() -> Text {
    text!(
        "This link is damaged: the part after its # is cut short or altered, so its world cannot be opened. Copy the whole of it, or ask for it again.",
        "Ce lien est abîmé : la partie qui suit le # est tronquée ou modifiée, et son monde ne peut pas être ouvert. Copiez-le en entier, ou redemandez-le."
    )
}
