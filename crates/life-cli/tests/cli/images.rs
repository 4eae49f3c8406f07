//! `render`, with its images decoded again.

use std::io::Cursor;

use crate::Desk;

fn gif_frames(arguments: &str) -> Vec<Vec<u8>> {
    let desk = Desk::new();
    desk.stdout(&format!("render {arguments} -o out.gif"));
    let decoder = gif::DecodeOptions::new().read_info(Cursor::new(desk.bytes("out.gif"))).unwrap();
    decoder.into_iter().map(|frame| frame.unwrap().buffer.into()).collect()
}

#[test]
fn an_oscillator_loops_over_one_period_and_the_camera_follows_a_ship() {
    assert_eq!(gif_frames("pulsar").len(), 3);
    let frames = gif_frames("glider --follow --frames 9");
    assert!(frames[0] == frames[4] && frames[4] == frames[8] && frames[0] != frames[1]);
}

#[test]
fn a_png_has_the_cells_in_the_colours_asked_for() {
    let desk = Desk::new().with("g.txt", "#..\n..#\n");
    desk.stdout("render g.txt --topology torus --cell-size 1 --alive ff0000 --dead 0000ff -o out.png");
    let mut decoder = png::Decoder::new(Cursor::new(desk.bytes("out.png")));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut pixels = [0; 18];
    decoder.read_info().unwrap().next_frame(&mut pixels).unwrap();
    let (red, blue) = ([255, 0, 0], [0, 0, 255]);
    assert_eq!(pixels[..], [red, blue, blue, blue, blue, red].concat());
}
