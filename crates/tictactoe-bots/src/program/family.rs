//! A program with all that it starts, which end together: a process group, or a Windows job.

use std::io;
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// How many programs may stay running side by side. Each takes memory, and four open files, of
/// which half are left for other uses.
pub fn room_for_programs() -> usize {
    const MOST: u64 = 256;
    #[cfg(unix)]
    if let Some(files) = rustix::process::getrlimit(rustix::process::Resource::Nofile).current {
        return MOST.min(files / 2 / 4) as usize;
    }
    MOST as usize
}

pub struct Family {
    pub head: Box<dyn ChildWrapper>,
    /// `None` on a system without a shell, where only an orderly end of ours stops the family.
    #[cfg(unix)]
    _guard: Option<guard::Guard>,
}

impl Family {
    #[cfg(unix)]
    pub fn spawn(command: Command) -> io::Result<Family> {
        let guard = guard::Guard::start().ok();
        let group = process_wrap::std::ProcessGroup::leader();
        let head = CommandWrap::from(command).wrap(group).spawn()?;
        Ok(Family { _guard: guard.map(|guard| guard.over(head.id())), head })
    }

    /// Ctrl-C reaches every process of a console, except at a prompt, where it ends us in order.
    #[cfg(windows)]
    pub fn spawn(command: Command) -> io::Result<Family> {
        Ok(Family { head: CommandWrap::from(command).wrap(process_wrap::std::JobObject).spawn()? })
    }

    /// How the program itself ends, if that is within `patience`.
    pub fn wait(&mut self, patience: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + patience;
        loop {
            match self.head.inner_mut().try_wait().ok()? {
                None if Instant::now() < deadline => thread::sleep(Duration::from_millis(1)),
                status => return status,
            }
        }
    }

    pub fn kill(&mut self) {
        // This fails if none is left.
        _ = self.head.kill();
    }
}

/// The terminal's signals do not reach a process group of its own. So a shell waits on a pipe from
/// us, and kills the group if that closes, as it does however we end: even SIGKILL leaves nothing
/// running.
#[cfg(unix)]
mod guard {
    use std::io::{self, Write};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    const SCRIPT: &str = r#"read -r group && { read -r never; kill -s KILL -- "-$group"; }"#;

    pub struct Guard(Child);

    impl Guard {
        pub fn start() -> io::Result<Guard> {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", SCRIPT]).process_group(0);
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            shell.spawn().map(Guard)
        }

        pub fn over(mut self, group: u32) -> Guard {
            if let Some(pipe) = &mut self.0.stdin {
                _ = writeln!(pipe, "{group}");
            }
            self
        }
    }

    impl Drop for Guard {
        fn drop(&mut self) {
            _ = self.0.kill();
            _ = self.0.wait();
        }
    }
}
