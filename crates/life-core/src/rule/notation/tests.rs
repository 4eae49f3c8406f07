use super::names::{COMMON, FIXED};
use crate::rule::block::{Block, images};
use crate::rule::hensel;
use crate::{ErrorKind, Rule};

#[test]
fn spellings_have_one_canonical_form() {
    let life = "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";
    for spelling in ["b3/s23", "23/3", "S23/B3", "B3S23", "s32b3", "Life", "B3/23", " B3 / S23 ", life] {
        assert_eq!(spelling.parse(), Ok(Rule::LIFE), "{spelling}");
    }
    for (spelling, canonical) in [
        ("B234", "B234/S"),
        ("/2", "B2/S"),
        ("Day & Night", "B3678/S34678"),
        ("B2nic/S", "B2cin/S"),
        ("B4-qjrtwz/S", "B4aceikny/S"),
        ("B2-aceikn3/S", "B3/S"),
        ("B3_S23-a4ei6", "B3/S23-a4ei6"),
        ("w22", "W22"),
        ("B2-a2-e/S", "B2-ae/S"),
        ("B2a2e/S3-i3", "B2ae/S3-i"),
        ("B22-a/S2a2", "B2-a/S2a"),
        (&life.replace("MAP", "map"), "B3/S23"),
        (&format!("{}B==", &life[..88]), "B3/S23"),
    ] {
        assert_eq!(spelling.parse::<Rule>().unwrap().to_string(), canonical);
    }
}

#[test]
fn the_letters_cover_every_arrangement_once() {
    let mut seen: Vec<Block> = Vec::new();
    for (_, block) in (0..=8).flat_map(hensel::letters) {
        assert!(!seen.contains(&block));
        seen.extend(images(block));
    }
    seen.sort();
    seen.dedup();
    assert_eq!(seen.len(), 256);
}

#[test]
fn every_family_is_written_as_golly_writes_it() {
    for (spelling, canonical) in [
        ("b2/s34h", "B2/S34H"),
        ("013/2v", "B2/S013V"),
        ("LifeV", "B3/S23V"),
        ("b03/s23", "B03/S23"),
        ("lifehistory", "LifeHistory"),
        ("B3/S23Super", "LifeSuper"),
        ("HighLife History", "B36/S23History"),
        ("LifeHInvestigator", "B3/S23HInvestigator"),
        ("StateInvestigator", "LifeInvestigator"),
        ("B2/S345/C4", "345/2/4"),
        ("g4b2s345", "345/2/4"),
        ("b2s345g4", "345/2/4"),
        ("345_2_4", "345/2/4"),
        ("B2/S/3", "/2/3"),
        ("B2/S34/C256H", "34/2/256H"),
        ("B3e2e/S23-a/G5", "23-a/2e3e/5"),
        ("23/3/2", "B3/S23"),
        ("MAPAAD//w==", "MAPAAD//w"),
        ("MAPAAD//w/3", "MAPAAD//w/3"),
        ("1,3,3,3,4", "R1,C0,M1,S3..4,B3..3,NM"),
        ("r2,c2,s9,6-8,b7,8,nm", "R2,C0,S6-9,B7-8"),
        ("R2,C3,S,B3,N@891891h", "R2,C3,S,B3,N@891891H"),
        ("R1,C3,S4-8,B6,NW123401323,012", "R1,C3,S4-8,B6,NW123401323,012"),
        ("r5b34t45s34t58", "R5,C0,M1,S34..58,B34..45,NM"),
        ("g4r2b7t8s6t9", "R2,C4,M1,S6..9,B7..8,NM"),
        ("Guerre des étoiles", "345/2/4"),
        ("Star Wars", "345/2/4"),
        ("LeapLife", "B2n3/S23-q"),
        ("Langton's ant", "Langtons-Ant"),
    ] {
        let rule = Rule::parse_full(spelling).unwrap();
        assert_eq!(rule.to_string(), canonical);
        assert_eq!(Rule::parse_full(canonical), Ok(rule));
    }
}

#[test]
fn every_name_stands_for_a_canonical_notation() {
    for (names, notation) in FIXED.iter().chain(COMMON) {
        let rule = Rule::parse_full(notation).unwrap();
        assert!(rule.to_string() == *notation || rule.variant().is_some(), "{notation}");
        assert!(names.iter().all(|name| Rule::parse_full(name).as_ref() == Ok(&rule)), "{notation}");
    }
}

#[test]
fn a_refusal_gives_its_reason() {
    use ErrorKind::{Invalid, Unsupported};
    for (spelling, kind, reason) in [
        ("JvN29", Unsupported, "von Neumann"),
        ("Hutton32", Unsupported, "von Neumann"),
        ("3D4,5/5", Unsupported, "3D"),
        ("B2o/S2m34H", Unsupported, "hexagonal"),
        ("W23", Unsupported, "B0"),
        ("2/03/4", Unsupported, "B0"),
        ("B03/S23History", Unsupported, "blinks"),
        ("345/2/4History", Unsupported, "two-state"),
        ("Banks-I", Unsupported, ".rule"),
        ("bé", Unsupported, ".rule"),
        ("345/2/257", Invalid, "256 states"),
        ("345/2/99999999999999999999999", Invalid, "256 states"),
        ("R501,C0,S1,B1", Invalid, "1 to 500"),
        ("R99999999999999999999,C0,S1,B1", Invalid, "1 to 500"),
        ("R51,C0,S1,B1,NG", Invalid, "1 to 50"),
        ("R1,C257,S1,B1", Invalid, "256 states"),
        ("R1,C0,S9,B1", Invalid, "up to 8"),
        ("R1,C0,S3-2,B1", Invalid, "backwards"),
        ("R1,C3,S1,B0", Invalid, "B0"),
        ("R1,C0,S1,B1,NZ", Invalid, "after N"),
        ("R2,C0,S1,B1,N@89189", Invalid, "6 hexadecimal"),
        ("R1,C3,S1,B1,NW111111111,01", Invalid, "3 hexadecimal"),
        ("B7/S2H", Invalid, "0 to 6"),
        ("B9/S23", Invalid, "not a rule"),
        ("B1a/S", Invalid, "not a rule"),
        ("B2a2-e/S", Invalid, "not a rule"),
        ("", Invalid, "not a rule"),
    ] {
        let error = Rule::parse_full(spelling).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(reason), "{spelling}: {error}");
    }
}

#[test]
fn only_a_safe_name_is_looked_for_as_a_file() {
    for name in ["WireWorld", "Banks-I", "Turmite_1201", "Maple", "ExtendedHistory", "StarWars"] {
        assert_eq!(Rule::file_name(name), Some(format!("{name}.rule")));
    }
    for other in
        ["Life", "B3S23", "LifeHistory", "345_2_4", "JvN29", "../x", "a/b", "a\\b", "C:x", "..", "", "a\0"]
    {
        assert_eq!(Rule::file_name(other), None, "{other}");
    }
}
