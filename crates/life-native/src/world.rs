//! Builds the world that the options describe.

use life_core::analysis::Symmetry;
use life_core::{BigInt, Engine, Life, Pattern, Rect, StatePattern, Text, Topology, printable, text};
use life_formats::Document;
use life_workbench::{Edges, Problem, Soup, World, other_rule};

use crate::library;
use crate::options::WorldOptions;
use crate::placement::{add, drawn_frame, placed};

impl WorldOptions {
    /// The world before `--generations`. A soup with no size given has `soup_size`.
    pub fn build(&self, soup_size: (u32, u32)) -> Result<World, Problem> {
        let file = match (&self.pattern, &self.soup) {
            (Some(name), _) => library::open(name, &self.read_options())?,
            (_, Some(id)) => catagolue_soup(id, self.symmetry.unwrap_or(Symmetry::C1)),
            _ => Pattern::new().into(),
        };
        self.build_around(file, soup_size)
    }

    /// Like [`WorldOptions::build`], with the pattern's file already read.
    pub fn build_around(&self, mut file: Document, soup_size: (u32, u32)) -> Result<World, Problem> {
        check_conflicts(self)?;
        if let Some(rule) = &self.rule {
            file.set_full_rule(rule.clone());
        }
        file.warnings.extend(self.rule_warning.clone());
        let pieces = self.open_inserts(&mut file)?;
        let topology = self.topology(&file, &pieces, soup_size)?;
        let rule = file.full_rule();
        rule.check_grid(topology)?;
        let mut life = Life::with_settings(topology, self.settings.clone())?;
        life.set_rule(rule);
        life.set_generation(file.generation.clone());

        let soup = self.fill_soup(&mut life, soup_size)?;
        let cells = placed(&file, topology)?;
        file.warnings.extend(add(&mut life, &cells)?);
        for &(x, y) in self.cells.iter().flatten() {
            life.set(x, y, true)?;
        }
        for piece in &pieces {
            file.warnings.extend(add(&mut life, piece)?);
        }

        file.warnings.extend(unused_engine(&life));
        file.set_states(StatePattern::new());
        file.frame = None;
        Ok(World { life, notes: file, soup })
    }

    fn has_pattern(&self) -> bool {
        self.pattern.is_some() || self.soup.is_some()
    }

    /// With no cells named, there is a soup even without `--random`.
    fn is_soup(&self) -> bool {
        self.random.is_some() || (!self.has_pattern() && self.cells.is_none() && self.inserts.is_empty())
    }

    fn fill_soup(&self, life: &mut Life, soup_size: (u32, u32)) -> Result<Option<Soup>, Problem> {
        if !self.is_soup() {
            return Ok(None);
        }
        let density = self.random.unwrap_or(Soup::DENSITY);
        Soup::fill(life, self.size.unwrap_or(soup_size), density, self.seed).map(Some)
    }

    /// The patterns of `--insert`, each in its place. `file` gets their warnings, and the first
    /// one's rule if there is no other pattern.
    fn open_inserts(&self, file: &mut Document) -> Result<Vec<StatePattern>, Problem> {
        let mut pieces = Vec::new();
        for insert in &self.inserts {
            let mut piece = library::open(&insert.pattern, &self.read_options())?;
            if pieces.is_empty() && !self.has_pattern() {
                file.set_full_rule(piece.full_rule());
            }
            file.warnings.extend(piece.warnings.iter().cloned());
            file.warnings.extend(other_rule(&piece, &file.rule));
            let rule = file.full_rule();
            let own_states = piece.states();
            piece.set_full_rule(rule.clone());
            if piece.states() != own_states {
                file.warnings.push(text!(
                    "the rule {rule} lacks the extra states of an inserted pattern: its live cells are kept",
                    "la règle {rule} n'a pas les états supplémentaires d'un motif inséré : ses cellules vivantes sont conservées"
                ));
            }
            pieces.push(insert.place(&piece, &rule, &self.settings)?);
        }
        Ok(pieces)
    }

    fn topology(
        &self,
        file: &Document,
        pieces: &[StatePattern],
        soup_size: (u32, u32),
    ) -> Result<Topology, Problem> {
        if let Some(grid) = self.grid {
            return Ok(grid);
        }
        if let Some((width, height)) = self.size.or(self.is_soup().then_some(soup_size)) {
            return Ok(self.edges.unwrap_or(Edges::Torus).topology(width, height)?);
        }
        match self.edges {
            None => Ok(file.topology),
            Some(Edges::Plane) => Ok(Topology::PLANE),
            Some(edges) if self.has_pattern() => framed(edges, drawn_frame(file)),
            Some(edges) => {
                let cells = Pattern::from_cells(self.cells.iter().flatten().copied());
                let rule = file.full_rule();
                let added = pieces.iter().fold(cells, |added, piece| added.union(&rule.live_cells(piece)));
                framed(edges, added.bounds().map(from_origin))
            }
        }
    }
}

fn catagolue_soup(id: &str, symmetry: Symmetry) -> Document {
    let mut soup = Document::from(symmetry.soup(id));
    soup.name = Some(format!("{} {}", printable(id), symmetry.name()));
    soup
}

/// A warning if `--engine` names one that cannot serve this grid.
fn unused_engine(life: &Life) -> Option<Text> {
    let asked = life.settings().chosen_engine();
    let name = asked.name();
    (!matches!(asked, Engine::Auto | Engine::Dense) && life.topology() != Topology::PLANE).then(|| {
        text!(
            "the {name} engine can be chosen only on the plane; this grid chooses its own",
            "le moteur {name} ne se choisit que sur le plan ; cette grille choisit le sien"
        )
    })
}

fn check_conflicts(options: &WorldOptions) -> Result<(), Text> {
    let is_soup = options.is_soup();
    // A size beside an infinite suffix is that of the soup.
    let grid_is_named_twice = options
        .grid
        .is_some_and(|grid| options.edges.is_some() || (options.size.is_some() && grid.size().is_some()));
    let is_infinite = options.edges == Some(Edges::Plane) || options.grid.is_some();
    if options.pattern.is_some() && is_soup {
        Err(text!(
            "give either a pattern or --random; --insert adds a pattern to a soup",
            "donnez soit un motif, soit --random ; --insert ajoute un motif à une soupe"
        ))
    } else if options.symmetry.is_some() && options.soup.is_none() {
        Err(text!(
            "--symmetry is for a soup of Catagolue: add --soup ID",
            "--symmetry sert à une soupe de Catagolue : ajoutez --soup ID"
        ))
    } else if options.seed.is_some() && !is_soup {
        Err(text!("--seed is for a soup: add --random", "--seed sert à une soupe : ajoutez --random"))
    } else if grid_is_named_twice {
        Err(text!(
            "the suffix of --rule already names a grid: drop it, or drop --size and --topology",
            "le suffixe de --rule désigne déjà une grille : retirez-le, ou retirez --size et --topology"
        ))
    } else if options.size.is_some() && !is_soup && is_infinite {
        Err(text!(
            "an infinite world has no --size, except for a soup",
            "un monde infini n'a pas de --size, sauf pour une soupe"
        ))
    } else {
        Ok(())
    }
}

/// The rectangle from 0,0 to the far corner of `area`.
fn from_origin(area: Rect) -> Rect {
    let length = |end: BigInt| end.try_into().unwrap_or_default();
    Rect { x: BigInt::ZERO, y: BigInt::ZERO, width: length(area.right()), height: length(area.bottom()) }
}

fn framed(edges: Edges, frame: Option<Rect>) -> Result<Topology, Problem> {
    match frame.map(|frame| (u32::try_from(frame.width), u32::try_from(frame.height))) {
        Some((Ok(width @ 1..), Ok(height @ 1..))) => Ok(edges.topology(width, height)?),
        Some((Err(_), _) | (_, Err(_))) => Err(text!(
            "this pattern has a side over a grid's limit of 2000000000: leave it on the plane",
            "ce motif a un côté qui dépasse la limite d'une grille, 2000000000 : laissez-le sur le plan"
        )
        .into()),
        _ => Err(text!(
            "this pattern gives no usable size for a grid: add --size",
            "ce motif ne donne pas de taille de grille utilisable : ajoutez --size"
        )
        .into()),
    }
}
