//! Classic Game of Life patterns, named in English and French.
//!
//! ```
//! use life_core::Lang;
//!
//! let toad = life_patterns::find("grenouille").unwrap();
//! assert_eq!(toad.name(Lang::En), "Toad");
//! assert_eq!(life_formats::Document::parse(toad.rle().as_bytes())?.pattern.population(), 6u32.into());
//! # Ok::<(), life_formats::Error>(())
//! ```

use life_core::Lang;

/// A built-in pattern. All that is known of it is in its file's comments.
#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    id: &'static str,
    folder: &'static str,
    rle: &'static str,
}

macro_rules! entries {
    ($($folder:literal: $($id:literal)*;)*) => {
        &[$($(Entry { id: $id, folder: $folder, rle: include_str!(concat!("../", $folder, "/", $id, ".rle")) },)*)*]
    };
}

const ENTRIES: &[Entry] = entries! {
    "still-lifes": "block" "beehive" "loaf" "boat" "ship" "tub" "pond" "long-boat" "long-ship"
        "barge" "long-barge" "mango" "eater" "snake" "aircraft-carrier" "ship-tie"
        "boat-tie" "half-bakery" "bi-pond" "paperclip" "integral-sign" "hat" "shillelagh";
    "oscillators": "blinker" "toad" "beacon" "clock" "traffic-light" "pulsar" "mold" "octagon"
        "unix" "figure-eight" "galaxy" "tumbler" "pentadecathlon" "queen-bee-shuttle" "twin-bees-shuttle";
    "spaceships": "glider" "lwss" "mwss" "hwss" "loafer" "copperhead" "weekender" "dart"
        "canada-goose" "sir-robin";
    "guns": "gun" "simkin-gun" "new-gun";
    "methuselahs": "r-pentomino" "acorn" "diehard" "rabbits" "b-heptomino" "pi-heptomino"
        "herschel" "thunderbird";
    "puffers": "puffer" "puffer-train" "blinker-puffer" "space-rake";
    "other-rules": "diodes" "brain-pinwheel" "ant";
};

/// Every pattern, by kind.
pub fn all() -> &'static [Entry] {
    ENTRIES
}

/// The pattern with this name in either language. Case, accents and punctuation do not matter.
pub fn find(name: &str) -> Option<&'static Entry> {
    let name = plain(name);
    ENTRIES.iter().find(|entry| entry.names().any(|known| plain(known) == name))
}

/// The name of an object that soups often leave and that has no [`Entry`], by its code on Catagolue.
#[doc(hidden)]
pub fn name_of_object(code: &str, lang: Lang) -> Option<&'static str> {
    let mut lines = include_str!("../names.txt").lines();
    let names = lines.find_map(|line| line.strip_prefix(code)?.strip_prefix("; "))?;
    names.split_once("; ").map(|(english, french)| lang.pick(english, french))
}

/// The patterns whose names, kind, discoverer or description hold every word of `query`. Those
/// that match by name come first.
pub fn search(query: &str, lang: Lang) -> Vec<&'static Entry> {
    let holds = |texts: &[&str]| {
        query.split_whitespace().all(|word| texts.iter().any(|text| plain(text).contains(&plain(word))))
    };
    let rank = |entry: &'static Entry| {
        let names: Vec<&str> = entry.names().collect();
        let about =
            [entry.folder, entry.kind(lang), entry.discoverer().unwrap_or(""), entry.description(lang)];
        [find(query) == Some(entry), holds(&names), holds(&[&names[..], &about].concat())]
            .iter()
            .position(|&found| found)
    };
    let mut found: Vec<_> = ENTRIES.iter().filter_map(|entry| Some((rank(entry)?, entry))).collect();
    found.sort_by_key(|pair| pair.0);
    found.into_iter().map(|pair| pair.1).collect()
}

/// Lower-case letters and digits, without accents.
fn plain(text: &str) -> String {
    let bare = |c: char| {
        "àâçéèêëîïôùû".chars().zip("aaceeeeiiouu".chars()).find(|pair| pair.0 == c).map_or(c, |pair| pair.1)
    };
    text.to_lowercase().chars().filter(|c| c.is_alphanumeric()).map(bare).collect()
}

impl Entry {
    fn field(&self, prefix: &str) -> Option<&'static str> {
        self.rle.lines().find_map(|line| line.strip_prefix(prefix))
    }

    /// Its file's name without `.rle`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// Its file.
    pub fn rle(&self) -> &'static str {
        self.rle
    }

    /// Its usual name.
    pub fn name(&self, lang: Lang) -> &'static str {
        self.field(lang.pick("#N ", "#C French name: ")).unwrap_or(self.id)
    }

    /// Every name that [`find`] knows it by.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        let others = self.field("#C Also called: ").into_iter().flat_map(|names| names.split(", "));
        [self.id, self.name(Lang::En), self.name(Lang::Fr)].into_iter().chain(others)
    }

    /// "still life", "oscillator", "spaceship", "gun", "methuselah", "puffer" or, outside Conway's rule,
    /// "other rule"; or the French.
    pub fn kind(&self, lang: Lang) -> &'static str {
        match self.folder {
            "still-lifes" => lang.pick("still life", "structure stable"),
            "oscillators" => lang.pick("oscillator", "oscillateur"),
            "spaceships" => lang.pick("spaceship", "vaisseau"),
            "guns" => lang.pick("gun", "canon"),
            "methuselahs" => lang.pick("methuselah", "mathusalem"),
            "other-rules" => lang.pick("other rule", "autre règle"),
            _ => lang.pick("puffer", "locomotive"),
        }
    }

    /// Who found it, where that is known.
    pub fn discoverer(&self) -> Option<&'static str> {
        self.field("#O ")
    }

    /// One line about it.
    pub fn description(&self, lang: Lang) -> &'static str {
        self.field(lang.pick("#C ", "#C In French: ")).unwrap_or_default()
    }

    /// Its `period`, `speed`, `apgcode`, `lifespan`, what it `emits` or how far it `moves` in a
    /// period, where that applies.
    pub fn fact(&self, name: &str) -> Option<&'static str> {
        self.field("#C Facts: ")?.split("; ").find_map(|fact| fact.strip_prefix(name)?.strip_prefix(' '))
    }
}
