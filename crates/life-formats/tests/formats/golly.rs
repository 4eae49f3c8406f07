//! Golly as an oracle. These need `bgolly` and its patterns.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use life_core::{BigUint, Life, Pattern, Rule, State, StatePattern};
use life_formats::{Document, ReadOptions, find_rule};

const RULES: &str = "/usr/share/golly/Rules/";
const BUILT_IN: [&str; 3] = ["WireWorld", "BriansBrain", "Langtons-Ant"];
const REFUSED_KINDS: [&str; 4] = ["von Neumann", "3D pattern", "script", "could be opened"];

fn with_gollys_rules() -> ReadOptions {
    let mut options = ReadOptions::default();
    options.rule_folders.push(RULES.into());
    options
}

/// What bgolly prints for a script.
fn bgolly(file: &Path, algorithm: &str, script: &str) -> String {
    let mut command = Command::new("bgolly");
    command.args(["-a", algorithm, "--exec", "-"]).arg(file);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    String::from_utf8_lossy(&child.wait_with_output().unwrap().stdout).replace("bgolly> ", "")
}

/// A world's cells as Golly numbers them: it centres its grids.
fn centred(life: &Life) -> Pattern {
    let half = |side: Option<u32>| -i64::from(side.unwrap_or(0) / 2);
    life.pattern().translated(half(life.topology().width()), half(life.topology().height()))
}

/// Compares every cell of a small pattern, and the population of a large one.
fn agrees(file: &Path, start: &Life, generations: u32, algorithm: &str) {
    let mut life = start.clone();
    life.advance(generations.into()).unwrap();
    let ours = centred(&life);
    let place = format!("{} after {generations}", file.display());
    let mut script = match (generations, life.topology() == life_core::Topology::PLANE) {
        (1.., true) => format!("step {generations}\n"),
        _ => "step 1\n".repeat(generations as usize),
    };
    script += "show\n";
    let listed = ours.bounds().filter(|live| &live.width * &live.height < BigUint::from(4_000_000u32));
    if let Some(live) = &listed {
        let right = live.right() - 1;
        let bottom = live.bottom() - 1;
        script += &format!("copy {} {} {right} {bottom}\nshowcut\n", live.x, live.y);
    }
    let said = bgolly(file, algorithm, &script);
    let counts = |line: &&str| line.starts_with(|c: char| c.is_ascii_digit()) && line.contains(": ");
    let population = said.lines().rfind(counts).and_then(|line| line.rsplit(' ').next()).expect(&place);
    assert_eq!(population.replace(',', ""), ours.population().to_string(), "{place}");
    if listed.is_some() {
        let cell = |line: &str| line.split_once(' ').and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
        assert_eq!(Pattern::from_cells(said.lines().filter_map(cell)), ours.at_origin(), "{place}");
    }
}

/// Golly's engine for a rule that its engines for Life do not run.
fn other_algorithm(rule: &Rule) -> Option<&'static str> {
    let is_built_in = BUILT_IN.contains(&rule.to_string().as_str());
    if is_built_in || rule.file_text().is_some() || rule.variant().is_some() {
        Some("RuleLoader")
    } else if rule.to_string().starts_with('R') {
        Some("Larger than Life")
    } else {
        (rule.state_count() > 2).then_some("Generations")
    }
}

/// Compares the state of every cell with those in the file that Golly saves, which has no position.
fn states_agree(file: &Path, start: &Life, generations: u32, algorithm: &str) {
    let mut life = start.clone();
    life.advance(generations.into()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let is_huge = life.states().occupied().population() > BigUint::from(20_000_000u32);
    let saved = folder.path().join(if is_huge { "out.mc" } else { "out.rle" });
    let mut command = Command::new("bgolly");
    command.args(["-q", "-q", "-s", RULES, "-a", algorithm, "-m", &life.generation().to_string(), "-o"]);
    let said = command.arg(&saved).arg(file).output().unwrap();
    let place = format!("{} after {generations}", file.display());
    let theirs = Document::open(saved, &with_gollys_rules());
    let theirs = theirs.unwrap_or_else(|error| panic!("{place}: {error}: {said:?}")).states();
    assert_eq!(life.state_counts(), theirs.counts(), "{place}");
    assert!(life.states().at_origin() == theirs.at_origin(), "{place}");
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
#[ignore = "needs Golly"]
fn each_file_of_the_collection_agrees_or_is_refused_by_kind() {
    let mut compared: BTreeMap<&str, u32> = BTreeMap::new();
    for file in files_under(Path::new("/usr/share/golly/Patterns")) {
        let document = match Document::open(&file, &with_gollys_rules()) {
            Ok(document) => document,
            Err(error) => {
                assert!(REFUSED_KINDS.iter().any(|kind| error.to_string().contains(kind)), "{error}");
                continue;
            }
        };
        let life = document.to_life().unwrap();
        // Only Golly's window opens a zip.
        if file.extension().is_some_and(|it| it == "zip") {
            continue;
        }
        let for_life = if file.to_str().unwrap().contains(".mc") { "HashLife" } else { "QuickLife" };
        let other = other_algorithm(&document.full_rule());
        for generations in [0, 100] {
            match other {
                Some(algorithm) => states_agree(&file, &life, generations, algorithm),
                None => agrees(&file, &life, generations, for_life),
            }
        }
        *compared.entry(other.unwrap_or("Life")).or_default() += 1;
    }
    for (family, least) in [("Life", 100), ("Generations", 10), ("Larger than Life", 5), ("RuleLoader", 50)] {
        assert!(compared[family] >= least, "{compared:?}");
    }
}

#[test]
#[ignore = "needs Golly"]
fn golly_reads_the_states_that_we_save() {
    let folder = tempfile::tempdir().unwrap();
    for rule in ["345/2/4", "23/3/200", "LifeHistory", "WireWorld", "Langtons-Loops"] {
        let rule = find_rule(rule, &[RULES.into()]).unwrap();
        let state = |i: i64| (i * i / 7 % rule.state_count() as i64) as State;
        let mut life = Life::plane(&Pattern::new());
        life.set_rule(rule.clone());
        life.insert_states(&StatePattern::from_cells((0..400).map(|i| (i % 23, i / 23, state(i)))), -9, 4)
            .unwrap();
        for name in ["a.rle", "a.mc"] {
            let file = folder.path().join(name);
            life_formats::dump(&life, &file).unwrap();
            states_agree(&file, &life, 3, other_algorithm(&rule).unwrap());
        }
    }
}

#[test]
#[ignore = "needs Golly"]
fn the_built_in_rules_do_just_what_its_files_say() {
    for name in BUILT_IN {
        let text = std::fs::read_to_string(format!("{RULES}{name}.rule")).unwrap();
        assert_eq!(Rule::from_rule_file(&text).unwrap().built_in_twin(), name.parse().ok());
    }
}

#[test]
#[ignore = "needs Golly"]
fn none_of_its_scripts_opens_as_a_pattern() {
    let mut scripts = files_under(Path::new("/usr/share/golly"));
    scripts.retain(|file| file.extension().is_some_and(|it| it == "lua" || it == "py"));
    assert!(scripts.len() > 30);
    for script in scripts {
        assert!(Document::open(&script, &ReadOptions::default()).is_err(), "{}", script.display());
    }
}

fn soup_agrees(rule: &str, grid: &str, extension: &str, generations: u32) {
    let mut life = Life::with_topology(grid.parse().unwrap()).unwrap();
    let side = |side: Option<u32>| side.unwrap_or(37);
    let mut soup = Life::new(side(life.topology().width()), side(life.topology().height())).unwrap();
    soup.init_random_seeded(0.45, 5).unwrap();
    life.set_rule(rule.parse().unwrap());
    life.insert(&soup.pattern(), if grid.is_empty() { -50 } else { 0 }, 0).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(format!("{} {grid}.{extension}", rule.replace('/', "")));
    life_formats::dump(&life, &file).unwrap();
    let algorithm = if extension == "mc" { "HashLife" } else { "QuickLife" };
    [0, generations].into_iter().for_each(|generations| agrees(&file, &life, generations, algorithm));
}

#[test]
#[ignore = "needs Golly"]
fn golly_reads_our_files_and_evolves_every_grid_alike() {
    let grids =
        "T21,16 P21,16 T0,12 T12,0 P0,13 T20+3,17 T20,17-5 K20*,15 K21,16* K20*+1,16 K20,16*+1 C19,14 S17";
    for grid in grids.split(' ').chain(["K21*+1,16", "K20*-3,16", ""]) {
        ["rle", "mc"].into_iter().for_each(|extension| soup_agrees("B3/S23", grid, extension, 30));
    }
    for extension in ["lif", "rle.gz"] {
        soup_agrees("B36/S23", "", extension, 30);
    }
}

#[test]
#[ignore = "needs Golly"]
fn each_isotropic_letter_means_what_it_does_in_golly() {
    for (count, letters) in
        (1..).zip(["ce", "cekain", "cekainyqjr", "cekainyqjrtwz", "cekainyqjr", "cekain", "ce"])
    {
        for letter in letters.chars() {
            soup_agrees(&format!("B{count}{letter}/S{count}-{letter}"), "T90,90", "rle", 1);
        }
    }
}
