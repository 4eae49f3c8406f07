//! The exercise with a class.

use super::{CLASS, assert_marks};

const WORLD: &str = "[[False] * w for _ in range(h)]";
const FOLLOWING: &str = "[list(row) for row in self.world]";
const GET: &str = "self.world[i % self.height][j % self.width]\n";

#[test]
#[ignore = "needs Python and NumPy"]
fn every_right_way_to_write_it_is_correct() {
    let column_first = [
        (GET, "self.world[j % self.height][i % self.width]\n"),
        ("= self.evolve_cell(i, j)", "= self.evolve_cell(j, i)"),
        ("[(i + di) % self.height][(j + dj)", "[(j + di) % self.height][(i + dj)"),
    ];
    assert_marks(
        CLASS,
        &[
            (&column_first, ""),
            (&[("__str__", "__repr__")], ""),
            (
                &[
                    ("import time", "import time, numpy"),
                    (WORLD, "numpy.zeros((h, w), bool)"),
                    (FOLLOWING, "self.world.copy()"),
                ],
                "",
            ),
            (&[("\"O\"", "\"#\"")], ""),
            (
                &[(
                    "            time.sleep(0.2)",
                    "            try:\n                time.sleep(9)\n            except:\n                return",
                )],
                "",
            ),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn each_mistake_is_found_in_its_own_method() {
    assert_marks(
        CLASS,
        &[
            (&[(WORLD, "[[False] * w] * h")], "__init__=wrong+shared-rows"),
            (&[(WORLD, "[[False] * h for _ in range(w)]")], "__init__=wrong+swapped-axes"),
            (&[("self, h: int, w: int", "self, w: int, h: int")], "__init__=wrong+swapped-axes"),
            (&[("self.world", "self.cells")], "__init__=wrong"),
            (
                &[("__init__", "_init_"), ("self.height", "self.H"), ("self.width", "self.nb_col")],
                "__init__=missing",
            ),
            (&[(FOLLOWING, "self.world[:]")], "evolve=wrong+in-place-update ~show"),
            (
                &[(" if di != 0 or dj != 0", "")],
                "count_neighbors=wrong+counts-itself ~evolve ~evolve_cell ~show",
            ),
            (&[("((2, 3) if self.get(i, j) else (3,))", "(2, 3)")], "evolve_cell=wrong+wrong-rule"),
            (
                &[(GET, "0 <= i < self.height and 0 <= j < self.width and self.world[i][j]\n")],
                "get=wrong+wrong-edges",
            ),
            (&[(GET, "self.world[i % self.width][j % self.height]\n")], "get=crash+swapped-axes"),
            (&[(GET, "self.world[i][j]\n")], "get=crash"),
            (&[("if nstep else itertools.count()", "")], "show=wrong+wrong-generation"),
            (&[("if nstep else itertools.count()", "if nstep else range(100)")], "show=wrong"),
            (&[("[(i + di) % self.height]", "[di]")], "insert=wrong"),
            // The two grids are one from the second step on.
            (
                &[
                    (FOLLOWING, "self.__dict__.setdefault('next', [list(row) for row in self.world])"),
                    ("self.world[:] = following", "self.world = following"),
                ],
                "evolve=wrong",
            ),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn what_is_optional_costs_nothing_when_absent() {
    let bare = CLASS.split("    def dump").next().unwrap().replace("def load_pattern", "def other");
    let report =
        crate::Desk::new().with("bare.py", &bare).with("full.py", CLASS).json("grade bare.py full.py");
    for (name, out_of) in [("bare", 8), ("full", 12)] {
        let marks = &report["submissions"][name];
        assert!(marks["correct"] == true && marks["score"] == out_of && marks["out_of"] == out_of, "{marks}");
    }
}
