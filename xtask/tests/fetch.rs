//! `fetch` against a server on loopback.

use std::io::{BufRead, BufReader, Cursor, Write};
use std::net::TcpListener;
use std::path::Path;
use std::process::{Command, Output};

const GLIDER: &[u8] = b"x = 3, y = 3\nbo$2bo$3o!\n";

fn archive() -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in [
        ("all/one.rle", GLIDER),
        ("long4snake synth.rle", GLIDER),
        ("p2 (gardé's).rle", GLIDER),
        ("../escape.rle", GLIDER),
        ("a\\..\\b.rle", GLIDER),
        ("prose.rle", b"hello"),
        ("README.txt", b"hi"),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn fetch(folder: &Path, arguments: &[&str]) -> Output {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", server.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in server.incoming().flatten() {
            let request: Vec<String> = BufReader::new(&stream)
                .lines()
                .map_while(Result::ok)
                .take_while(|line| !line.is_empty())
                .collect();
            let (status, body, missing) = match request[0].split(' ').nth(1).unwrap() {
                "/glider.rle" | "/a%20%23b.rle" => ("200 OK", GLIDER.to_vec(), 0),
                "/page.rle" => ("200 OK", b"<html><body>Sign in</body></html>".to_vec(), 0),
                "/cut.rle" => ("200 OK", GLIDER[..18].to_vec(), 6),
                "/all.zip" => ("200 OK", archive(), 0),
                _ => ("404 Not Found", Vec::new(), 0),
            };
            write!(
                stream,
                "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n",
                body.len() + missing
            )
            .unwrap();
            stream.write_all(&body).unwrap();
        }
    });
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command
        .env("NO_PROXY", "127.0.0.1")
        .args(["fetch", "--base-url", &url, "--into"])
        .arg(folder)
        .args(arguments)
        .output()
        .unwrap()
}

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> =
        folder.read_dir().unwrap().map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn only_whole_patterns_are_saved() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("cut.rle"), "earlier").unwrap();
    let output = fetch(folder.path(), &["absent", "page", "cut", "../glider", "glider", "a #b"]);
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    for cause in ["(404)", "web page", "cut.rle failed", "not a plain file name", "not saved: 4"] {
        assert!(said.contains(cause), "{cause}: {said}");
    }
    assert_eq!(names(folder.path()), ["a #b.rle", "cut.rle", "glider.rle"]);
    assert_eq!(std::fs::read(folder.path().join("glider.rle")).unwrap(), GLIDER);
    assert_eq!(std::fs::read(folder.path().join("cut.rle")).unwrap(), b"earlier");
}

#[test]
fn no_entry_leaves_the_folder() {
    let outer = tempfile::tempdir().unwrap();
    let output = fetch(&outer.path().join("inner"), &["--all"]);
    assert!(String::from_utf8(output.stdout).unwrap().contains("3 skipped"));
    assert_eq!(names(outer.path()), ["inner"]);
    assert_eq!(names(&outer.path().join("inner")), ["long4snake synth.rle", "one.rle", "p2 (gardé's).rle"]);
}
