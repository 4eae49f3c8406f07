//! Someone else's program, which must not outlive its use.

use std::io;
use std::process::{Child, Command};

use life_core::text;
use life_workbench::{Cause, Problem};

/// A process and whatever it starts. All of them end when this is dropped.
pub(crate) struct Group {
    pub(crate) child: Child,
}

impl Group {
    pub(crate) fn spawn(command: &mut Command) -> io::Result<Group> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        Ok(Group { child: command.spawn()? })
    }
}

impl Drop for Group {
    /// They may all have ended already.
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        );
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// For work that was waiting on a program when the user stopped it.
pub(crate) fn interrupted() -> Problem {
    Problem::caused_by(Cause::Interruption, text!("interrupted", "interrompu"))
}
