//! Each child leads a process group, so that whatever it starts ends with it.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, Once};

use rustix::process::{Pid, Signal, kill_process_group};

use super::lock;

static GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

pub fn spawn(command: &mut Command) -> std::io::Result<Child> {
    // Ctrl-C no longer reaches a child in its own group, so we pass it on.
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        _ = ctrlc::set_handler(|| {
            let groups = lock(&GROUPS);
            groups.iter().for_each(|&group| _ = kill_process_group(group, Signal::KILL));
            std::process::exit(130);
        });
    });
    let mut groups = lock(&GROUPS);
    command.process_group(0).spawn().inspect(|child| groups.push(Pid::from_child(child)))
}

pub fn kill(child: &Child) {
    let mut groups = lock(&GROUPS);
    groups.retain(|&group| group != Pid::from_child(child));
    _ = kill_process_group(Pid::from_child(child), Signal::KILL);
}

pub fn was_killed(status: ExitStatus) -> bool {
    status.signal() == Some(Signal::KILL.as_raw())
}
