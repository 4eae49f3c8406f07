use proptest::prelude::*;

use crate::engine::conformance::config;
use crate::rule::{Parity, StateBlock};
use crate::{ErrorKind, Lang, Rule, State};

fn table(states: usize, neighbourhood: &str, symmetry: &str, body: &str) -> String {
    format!(
        "@RULE Trial\n@TABLE\nn_states:{states}\nneighborhood:{neighbourhood}\nsymmetries:{symmetry}\n{body}"
    )
}

fn next(rule: &Rule, block: &StateBlock) -> State {
    rule.next_state(|dx, dy| block[(4 + 3 * dy + dx) as usize], Parity::default())
}

/// Every block of two states whose centre is dead, and that the rule changes.
fn births(rule: &Rule) -> Vec<StateBlock> {
    let blocks = (0..512).map(|bits: usize| std::array::from_fn(|i| (bits >> i & 1) as State));
    let offsets = rule.neighbours(false);
    let is_inside = |i: usize| offsets.contains(&(i as i64 % 3 - 1, i as i64 / 3 - 1));
    blocks
        .filter(|block: &StateBlock| (0..9).all(|i| block[i] == 0 || is_inside(i)) && next(rule, block) == 1)
        .collect()
}

#[test]
fn each_symmetry_gives_its_images() {
    let lopsided = "0,1,1,0,1,0,0,0,0,1";
    for (neighbourhood, symmetry, transition, images) in [
        ("Moore", "none", lopsided, 1),
        ("Moore", "reflect_horizontal", lopsided, 2),
        ("Moore", "rotate4", lopsided, 4),
        ("Moore", "rotate4reflect", lopsided, 8),
        ("Moore", "rotate8", lopsided, 8),
        ("Moore", "rotate8reflect", lopsided, 16),
        ("Moore", "permute", lopsided, 56),
        ("vonNeumann", "reflect_horizontal", "010001", 1),
        ("vonNeumann", "rotate4", "011001", 4),
        ("vonNeumann", "permute", "011001", 6),
        ("hexagonal", "rotate2", "01101001", 2),
        ("hexagonal", "rotate3", "01101001", 3),
        ("hexagonal", "rotate6", "01101001", 6),
        ("hexagonal", "rotate6reflect", "01101001", 12),
        ("hexagonal", "permute", "01101001", 20),
        ("oneDimensional", "reflect", "0101", 2),
    ] {
        let rule = Rule::from_rule_file(&table(2, neighbourhood, symmetry, transition)).unwrap();
        assert_eq!(births(&rule).len(), images, "{neighbourhood} {symmetry}");
    }
    let north_and_north_east = Rule::from_rule_file(&table(2, "Moore", "none", "0110000001")).unwrap();
    assert_eq!(births(&north_and_north_east), [[0, 1, 1, 0, 0, 0, 0, 0, 0]]);
}

#[test]
fn a_repeated_variable_is_bound_and_the_first_match_wins() {
    let body = "var a={1,2}\nvar b={a}\n0,a,a,0,0,a\n0,a,b,0,0,3\n";
    let rule = Rule::from_rule_file(&table(4, "vonNeumann", "none", body)).unwrap();
    let with = |north: State, east: State| next(&rule, &[0, north, 0, 0, 0, east, 0, 0, 0]);
    assert_eq!([with(1, 1), with(2, 2), with(1, 2), with(3, 3)], [1, 2, 3, 0]);
}

/// The tree of a von Neumann rule, with no node shared.
fn tree_of(rule: &Rule) -> String {
    fn node(rule: &Rule, cells: &[usize], mut block: StateBlock, lines: &mut Vec<String>) -> usize {
        let Some((&cell, later)) = cells.split_first() else { return next(rule, &block).into() };
        let mut line = cells.len().to_string();
        for state in 0..rule.state_count() as State {
            block[cell] = state;
            line += &format!(" {}", node(rule, later, block, lines));
        }
        lines.push(line);
        lines.len() - 1
    }
    let mut lines = Vec::new();
    node(rule, &[1, 3, 5, 7, 4], [0; 9], &mut lines);
    let (states, nodes) = (rule.state_count(), lines.len());
    format!(
        "@RULE Tree\n@TREE\nnum_states={states}\nnum_neighbors=4\nnum_nodes={nodes}\n{}",
        lines.join("\n")
    )
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn a_tree_and_a_table_of_one_rule_agree(lines in prop::collection::vec("[12][0-2]{5}", 1..30), blocks: [[State; 9]; 30]) {
        let rule = Rule::from_rule_file(&table(3, "vonNeumann", "rotate4", &lines.join("\n"))).unwrap();
        let tree = Rule::from_rule_file(&tree_of(&rule)).unwrap();
        for block in blocks.map(|block| block.map(|state| state % 3)) {
            prop_assert_eq!(next(&tree, &block), next(&rule, &block));
        }
        prop_assert_eq!(Rule::from_rule_file(tree.file_text().unwrap()), Ok(tree));
    }
}

#[test]
fn colours_and_names_are_read() {
    let looks = "\n@COLORS\n0 0 0 255 0 0\n2 1 2 3 a remark\n9 9 9 9\n3 red\n@NAMES\n1 live wire\n";
    let rule = Rule::from_rule_file(&table(4, "Moore", "none", looks)).unwrap();
    assert_eq!(rule.colours()[1..], [[0, 0, 0], [1, 2, 3], [255, 0, 0]]);
    assert_eq!(rule.state_name(1).unwrap().get(Lang::Fr), "live wire");
}

#[test]
fn a_bad_file_gives_its_line_and_cause() {
    use ErrorKind::{Invalid, TooLarge, Unsupported};
    let all: Vec<String> = (0..256).map(|state| state.to_string()).collect();
    let vast =
        format!("var a={{{}}}\nvar b={{a}}\nvar c={{a}}\nvar d={{a}}\n1,a,a,b,b,c,c,d,d,1", all.join(","));
    let tree = |rest: &str| format!("@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\n{rest}");
    for (text, kind, cause) in [
        (table(257, "Moore", "none", ""), Invalid, "line 3: a rule has from 2 to 256"),
        (table(2, "Margolus", "none", ""), Invalid, "line 4: \"Margolus\" is not one of"),
        (table(2, "vonNeumann", "rotate8", ""), Invalid, "line 5: \"rotate8\" is not one of"),
        (table(2, "vonNeumann", "none", "0,1,0,0,1"), Invalid, "line 6: a transition has 6 entries"),
        (table(2, "vonNeumann", "none", "\r\n0,1,0,0,2,1"), Invalid, "line 7: there is no state 2"),
        (table(2, "vonNeumann", "none", "0,x,0,0,0,1"), Invalid, "line 6: \"x\" is neither"),
        (table(2, "vonNeumann", "none", "var a={0,1}\n0,1,0,0,0,a"), Invalid, "line 7: the next state"),
        (table(2, "vonNeumann", "none", "0,0,0,0,0,1"), Unsupported, "background"),
        (table(2, "Moore", "none", "a={0,1}"), Invalid, "line 6: write a variable"),
        (table(256, "Moore", "none", &vast), TooLarge, "line 10: with its symmetries"),
        (tree("num_nodes=99999999999"), TooLarge, "line 5: a tree of 2 states"),
        (tree("num_nodes=2\n1 0 1"), Invalid, "line 5: num_nodes is 2"),
        (tree("num_nodes=2\n1 0 1\n2 0 1"), Invalid, "line 7: node 1 is not"),
        (tree("num_nodes=1\n1 0 1"), Invalid, "line 6: the last node"),
        ("@RULE ../x\n@TABLE".into(), Invalid, "line 1: @RULE must be followed"),
        ("@RULE x\n@COLORS".into(), Invalid, "no @TABLE"),
        ("n_states:2".into(), Invalid, "starts with @RULE"),
    ] {
        let error = Rule::from_rule_file(&text).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(cause), "{cause}: {error}");
    }
}
