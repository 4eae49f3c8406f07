//! A save changes a file's contents and nothing else about it.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::path::Path;

use life_formats::{Destination, write_atomically};

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().mode() & 0o7777
}

#[test]
fn links_are_followed_even_to_a_file_that_is_not_there_yet() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("inner")).unwrap();
    symlink("inner/second", path("first")).unwrap();
    symlink("../real", path("inner/second")).unwrap();
    for contents in ["new", "newer"] {
        write_atomically(path("first"), contents.as_bytes()).unwrap();
        assert_eq!(fs::read_to_string(path("real")).unwrap(), contents);
        assert!(path("first").is_symlink() && path("inner/second").is_symlink());
    }
    symlink("loop", path("loop")).unwrap();
    symlink("absent/file", path("lost")).unwrap();
    for link in ["loop", "lost"].map(path) {
        assert!(write_atomically(&link, b"new").is_err() && link.is_symlink());
    }
}

#[test]
fn a_private_file_is_private_while_it_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("secret");
    for permissions in [0o600, 0o640] {
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, Permissions::from_mode(permissions)).unwrap();
        let look = |_: &mut dyn std::io::Write| {
            let others = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
            assert_eq!(Vec::from_iter(others.filter(|path| *path != file).map(|path| mode(&path))), [0o600]);
            Ok(())
        };
        Destination::new(&file).unwrap().write(look).unwrap();
        assert_eq!(mode(&file), permissions);
    }
}

#[test]
#[ignore = "needs root, to give a file away"]
fn a_file_keeps_its_owner_and_group() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("theirs");
    fs::write(&file, "old").unwrap();
    if chown(&file, Some(1234), Some(5678)).is_err() {
        return eprintln!("not root: the owner is not tested");
    }
    write_atomically(&file, b"new").unwrap();
    let saved = file.metadata().unwrap();
    assert_eq!((saved.uid(), saved.gid(), fs::read(&file).unwrap()), (1234, 5678, b"new".into()));
}
