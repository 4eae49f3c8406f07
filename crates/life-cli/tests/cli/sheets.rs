//! Worksheets, and cropped pictures.

use crate::{Desk, text};

/// The labels of an SVG, in order.
fn labels(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next()).collect()
}

fn live_cells(svg: &str) -> usize {
    svg.lines().filter(|line| line.starts_with("<rect") && line.contains("#141821")).count()
}

#[test]
fn a_sheet_has_each_generation_with_its_caption_and_counts() {
    let desk = Desk::new().with("line.txt", ".....\n.###.\n.....\n");
    desk.stdout(
        "render line.txt --topology bounded --sheet --frames 2 --counts --coordinates -o a.svg --lang fr",
    );
    let svg = text(&desk.bytes("a.svg"));
    let coordinates = "0 1 2 3 4 0 1 2";
    let counts = ["1 2 3 2 1 1 1 2 1 1 1 2 3 2 1", "2 1 2 3 2 3 2 1 2"];
    let expected = format!(
        "Génération 0 {coordinates} {} Génération 1 {coordinates} {} Règle B3/S23, bords morts 5x3",
        counts[0], counts[1]
    );
    assert_eq!((labels(&svg).join(" "), live_cells(&svg)), (expected, 6));
}

#[test]
fn a_blank_sheet_gives_nothing_away_and_its_key_has_the_same_frame() {
    let desk = Desk::new();
    let report = desk.json("render glider --blank --counts --frames 5 -o a.svg");
    let (sheet, key) = (text(&desk.bytes("a.svg")), text(&desk.bytes("a-key.svg")));
    assert_eq!((live_cells(&sheet), live_cells(&key), &report["frames"]), (5, 25, &5.into()));
    assert!(labels(&sheet).iter().all(|label| label.len() > 1) && labels(&key).contains(&"3"));
    assert_eq!(sheet.lines().nth(1), key.lines().nth(1));
    assert!(desk.error("render glider --key a.svg -o a.svg").contains("two files"));
}

#[test]
fn a_png_sheet_has_the_cells_of_the_svg() {
    let desk = Desk::new();
    let report = desk.json("render glider --sheet --alive ff0000 --cell-size 11 -o a.png");
    let mut reader = png::Decoder::new(std::io::Cursor::new(desk.bytes("a.png"))).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    assert_eq!(report["width"], reader.next_frame(&mut pixels).unwrap().width);
    // Four gliders, whose cells each lose a pixel to the lines.
    assert_eq!(pixels.chunks(3).filter(|pixel| *pixel == [255, 0, 0]).count(), 4 * 5 * 10 * 10);
}

#[test]
fn a_cropped_gun_loops_over_one_period() {
    let desk = Desk::new();
    for crop in ["auto", "60x40@-2,-2"] {
        assert_eq!(desk.json(&format!("render gun --crop {crop} -o a.gif"))["frames"], 30);
        let first_frame = |name: &str| {
            let bytes = desk.bytes(name);
            gif::DecodeOptions::new()
                .read_info(&bytes[..])
                .unwrap()
                .read_next_frame()
                .unwrap()
                .unwrap()
                .buffer
                .to_vec()
        };
        if crop != "auto" {
            desk.stdout(&format!("render gun -g 3000 --frames 1 --crop {crop} -o late.gif"));
            assert!(first_frame("a.gif") == first_frame("late.gif"));
        }
    }
    assert_eq!(desk.json("render gun --crop 10x5@0,0 --cell-size 3 -o a.png")["width"], 30);
}

#[test]
fn what_cannot_be_drawn_says_what_to_do() {
    for (arguments, advice) in [
        ("gun -g 2000 --sheet -o a.png", "--crop"),
        ("glider -o a.svg", "--sheet"),
        ("glider --sheet -o a.gif", ".png or .svg"),
        ("glider --sheet --frames 101 -o a.png", "100"),
        ("glider --sheet --cell-size 9000 -o a.png", "--cell-size"),
        ("glider --crop 3,3 -o a.png", "40x20@-2,-2"),
        ("glider --size 5x5 --crop 3x3@9,9 -o a.png", "outside"),
    ] {
        assert!(Desk::new().error(&format!("render {arguments}")).contains(advice), "{arguments}");
    }
}
