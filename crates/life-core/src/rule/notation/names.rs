//! The common names of rules, in lower case and without spaces, accents or punctuation.

type Names = &'static [(&'static [&'static str], &'static str)];

/// These always mean the same, whatever rule files there are.
pub(super) const FIXED: Names = &[
    (&["life", "conway", "conwayslife", "conwaylife", "gameoflife", "jeudelavie", "vie"], "B3/S23"),
    (&["highlife"], "B36/S23"),
    (&["seeds"], "B2/S"),
    (&["daynight", "dayandnight", "jouretnuit"], "B3678/S34678"),
    (&["lifewithoutdeath", "flakes"], "B3/S012345678"),
    (&["2x2"], "B36/S125"),
    (&["34life"], "B34/S34"),
    (&["anneal"], "B4678/S35678"),
    (&["coral"], "B3/S45678"),
    (&["diamoeba"], "B35678/S5678"),
    (&["drylife"], "B37/S23"),
    (&["eightlife"], "B3/S238"),
    (&["gnarl"], "B1/S1"),
    (&["honeylife"], "B38/S238"),
    (&["justfriends"], "B2-a/S12"),
    (&["livefreeordie"], "B2/S0"),
    (&["longlife"], "B345/S5"),
    (&["maze"], "B3/S12345"),
    (&["mazectric"], "B3/S1234"),
    (&["morley", "move"], "B368/S245"),
    (&["pedestrianlife"], "B38/S23"),
    (&["replicator"], "B1357/S1357"),
    (&["serviettes", "persianrug"], "B234/S"),
    (&["tlife"], "B3/S2-i34q"),
];

/// A rule file of the same name comes before these.
pub(super) const COMMON: Names = &[
    (&["amoeba"], "B357/S1358"),
    (&["antilife"], "B0123478/S01234678"),
    (&["assimilation"], "B345/S4567"),
    (&["bacteria"], "B34/S456"),
    (&["blinkerlife"], "B36/S235"),
    (&["coagulations"], "B378/S235678"),
    (&["dotlife"], "B3/S023"),
    (&["drighlife"], "B367/S23"),
    (&["electrifiedmaze"], "B45/S12345"),
    (&["flock"], "B3/S12"),
    (&["fredkin"], "B1357/S02468"),
    (&["fourneighbours", "quatrevoisines"], "B13/S13V"),
    (&["gems"], "B3457/S4568"),
    (&["geology"], "B3578/S24678"),
    (&["groundedlife"], "B35/S23"),
    (&["hexagonallife", "viehexagonale"], "B2/S34H"),
    (&["holstein"], "B35678/S4678"),
    (&["htrees"], "B1/S012345678"),
    (&["iceballs"], "B25678/S5678"),
    (&["inverselife"], "B0123478/S34678"),
    (&["leaplife"], "B2n3/S23-q"),
    (&["lowdeath"], "B368/S238"),
    (&["lowlife"], "B3/S13"),
    (&["mazewithmice"], "B37/S12345"),
    (&["mazectricwithmice"], "B37/S1234"),
    (&["pseudolife"], "B357/S238"),
    (&["salad"], "B2i34c/S2-i3"),
    (&["snowflakes"], "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"),
    (&["snowlife"], "B3/S1237"),
    (&["stains"], "B3678/S235678"),
    (&["startrek"], "B3/S0248"),
    (&["vote"], "B5678/S45678"),
    (&["walledcities"], "B45678/S2345"),
    (&["banners"], "2367/3457/5"),
    (&["bloomerang"], "234/34678/24"),
    (&["bombers"], "345/24/25"),
    (&["brain6"], "6/246/3"),
    (&["caterpillars"], "124567/378/4"),
    (&["cooties"], "23/2/8"),
    (&["faders"], "2/2/25"),
    (&["fireworks"], "2/13/21"),
    (&["frogs"], "12/34/3"),
    (&["lava"], "12345/45678/8"),
    (&["lines"], "012345/458/3"),
    (&["livingontheedge", "lote"], "345/3/6"),
    (&["spirals"], "2/234/5"),
    (&["starwars", "guerredesetoiles"], "345/2/4"),
    (&["sticks"], "3456/2/6"),
    (&["swirl"], "23/34/8"),
    (&["transers"], "345/26/5"),
    (&["wanderers"], "345/34678/5"),
    (&["worms"], "3467/25/6"),
    (&["xtasy"], "1456/2356/16"),
    (&["bosco", "boscosrule", "regledebosco", "bugs"], "R5,C0,M1,S34..58,B34..45,NM"),
    (&["bugsmovie"], "R10,C0,M1,S123..212,B123..170,NM"),
    (&["globe"], "R8,C0,M0,S163..223,B74..252,NM"),
    (&["majority"], "R4,C0,M1,S41..81,B41..81,NM"),
    (&["majorly"], "R7,C0,M1,S113..225,B113..225,NM"),
    (&["modernart"], "R10,C255,M1,S2..3,B3..3,NM"),
    (&["waffle"], "R7,C0,M1,S100..200,B75..170,NM"),
    (&["stateinvestigator"], "B3/S23Investigator"),
];

/// A spelling as the lists have it.
pub(super) fn simplified(spelling: &str) -> String {
    spelling.to_lowercase().replace(['é', 'è'], "e").chars().filter(char::is_ascii_alphanumeric).collect()
}

/// The notation of the rule with this name.
pub(super) fn look_up(names: Names, spelling: &str) -> Option<&'static str> {
    let name = simplified(spelling);
    names.iter().find(|(names, _)| names.contains(&name.as_str())).map(|&(_, notation)| notation)
}
