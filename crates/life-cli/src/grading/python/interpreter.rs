//! Finds a Python, and unpacks the harness for it.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use life_core::{printable, text};
use life_workbench::Problem;
use tempfile::TempDir;

const PACKAGE: &str = "life_harness";

macro_rules! harness {
    ($($file:literal),*) => {
        [$(($file, include_str!(concat!("../../../harness/life_harness/", $file)))),*]
    };
}

const HARNESS: [(&str, &str); 10] = harness![
    "__init__.py",
    "__main__.py",
    "calling.py",
    "graphics.py",
    "loading.py",
    "mending.py",
    "meter.py",
    "stand_ins.py",
    "surroundings.py",
    "values.py"
];

/// On Windows, `python3` and `python` may only open the Store.
const USUAL_NAMES: &[&str] =
    if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };
/// It prints the program itself, so that a launcher or a shim is gone through only once.
const PROBE: &str = "import sys; sys.version_info >= (3, 9) and print(sys.executable)";

pub(crate) struct Python {
    program: PathBuf,
    harness: TempDir,
    /// For one call, or one statement outside the functions.
    pub(crate) timeout: Duration,
}

impl Python {
    pub(crate) fn find(named: Option<OsString>, timeout: Duration) -> Result<Python, Problem> {
        let program = match named {
            Some(named) => probe(&named).ok_or_else(|| {
                let named = printable(&named.to_string_lossy());
                text!(
                    "--python: \"{named}\" does not run, or is not Python 3.9 or later",
                    "--python : « {named} » ne se lance pas, ou n'est pas Python 3.9 ou plus récent"
                )
            }),
            None => USUAL_NAMES.iter().find_map(|name| probe(name.as_ref())).ok_or_else(|| {
                text!(
                    "Python 3.9 or later was not found: install it, or give its path with --python",
                    "Python 3.9 ou plus récent est introuvable : installez-le, ou donnez son chemin avec --python"
                )
            }),
        }?;
        let harness = tempfile::tempdir()?;
        let package = harness.path().join(PACKAGE);
        std::fs::create_dir(&package)?;
        for (name, source) in HARNESS {
            std::fs::write(package.join(name), source)?;
        }
        Ok(Python { program, harness, timeout })
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(["-m", PACKAGE]).current_dir(self.harness.path());
        // Sets then keep their order from run to run, and NumPy keeps to one core and to the memory limit.
        command.env("PYTHONHASHSEED", "0").env("OPENBLAS_NUM_THREADS", "1").env("OMP_NUM_THREADS", "1");
        command.env("PYTHONUTF8", "1").env_remove("PYTHONSAFEPATH");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        command
    }
}

fn probe(program: &OsStr) -> Option<PathBuf> {
    let mut command = Command::new(program);
    // Away from the submissions, one of which may be named after a module that Python starts with.
    let output = command.args(["-I", "-X", "utf8", "-c", PROBE]).stdin(Stdio::null()).output().ok()?;
    Some(PathBuf::from(String::from_utf8(output.stdout).ok()?.trim())).filter(|path| path.is_file())
}
