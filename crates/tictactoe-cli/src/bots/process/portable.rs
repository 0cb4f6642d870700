//! Without process groups, only the child itself is stopped.

use std::process::{Child, Command, ExitStatus};

pub fn spawn(command: &mut Command) -> std::io::Result<Child> {
    command.spawn()
}

pub fn kill(_: &Child) {}

pub fn was_killed(_: ExitStatus) -> bool {
    false
}
