//! The commands. Each one's flags are in its own file.

use std::ffi::OsString;
use std::path::Path;

use clap::{CommandFactory, Parser, Subcommand};
use tictactoe_core::Board;

use crate::commands::{arena, audit, choose, gomocup, play, replay, solve};

#[derive(Debug, Parser)]
#[command(name = "tictactoe", version, args_conflicts_with_subcommands = true)]
#[command(about = "Tic-tac-toe on any board up to 20x20. With no command, it plays.")]
#[command(after_help = "Example:\n  tictactoe --o impossible")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: play::Args,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play a match against the computer, a friend or your own bot
    #[command(after_help = "Example:\n  tictactoe play --o expert --size 15 --x-name Ada")]
    Play(Box<play::Args>),
    /// Print the computer's move for a board
    #[command(after_help = "Example:\n  tictactoe move X../.O./..X --all")]
    Move(choose::Args),
    /// Find who wins a position with best play
    #[command(after_help = "Example:\n  tictactoe solve --size 5 --line 4 --each")]
    Solve(solve::Args),
    /// Step through games, and mark their mistakes
    #[command(after_help = "Example:\n  tictactoe replay --moves \"1 5 9 3 7 4 8\"")]
    Replay(replay::Args),
    /// Check bots in every position, on a board of up to 16 squares
    #[command(
        after_help = "Example:\n  tictactoe audit --with cs50 class/*/tictactoe.py --require optimal"
    )]
    Audit(audit::Args),
    /// Play bots against each other
    #[command(after_help = "Example:\n  tictactoe arena hard expert --size 9 --games 100")]
    Arena(arena::Args),
    /// Be an engine for five in a row, by the Gomocup protocol
    #[command(
        after_help = "Example:\n  tictactoe arena expert \"gomocup:tictactoe gomocup\" --size 15 --games 2"
    )]
    Gomocup(gomocup::Args),
    /// Print a script that completes these commands in a shell
    #[command(after_help = "Example:\n  source <(tictactoe completions bash)")]
    Completions {
        /// The shell to write it for
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

/// Piskvork starts an engine with no arguments, and requires its name to begin with `pbrain-`.
pub fn as_its_name_implies(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let name = arguments.first().and_then(|program| Path::new(program).file_name());
    let is_engine =
        name.is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("pbrain-"));
    if is_engine && arguments.get(1).is_none_or(|command| command != "gomocup") {
        arguments.insert(1, "gomocup".into());
    }
    arguments
}

/// Marks the values that begin with a dash, which clap would refuse as unknown flags.
///
/// - A pattern such as `*/bot.py` may find `-ada/bot.py`. That becomes `./-ada/bot.py`.
/// - A board may be `---/-X-/---`. That goes last, after a `--`.
pub fn with_dashed_values_marked(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let cli = Cli::command();
    let Some(command) = arguments.get(1).and_then(|name| cli.find_subcommand(name)) else {
        return arguments;
    };
    let mut flags = vec!["-h".to_owned(), "--help".to_owned()];
    flags.extend(command.get_arguments().filter_map(|arg| Some(format!("--{}", arg.get_long()?))));
    for place in 0..arguments.len() {
        let text = arguments[place].to_string_lossy().into_owned();
        let file = Path::new(".").join(&arguments[place]);
        match command.get_name() {
            _ if text == "--" => break,
            _ if !text.starts_with('-') || flags.contains(&text) => {}
            "audit" | "arena" if file.symlink_metadata().is_ok() => arguments[place] = file.into(),
            "move" | "solve" if is_meant_as_board(&text) => {
                let board = arguments.remove(place);
                arguments.extend(["--".into(), board]);
                break;
            }
            _ => {}
        }
    }
    arguments
}

/// Its rows are parted by slashes, or it has no letters but marks. No flag is like that.
fn is_meant_as_board(text: &str) -> bool {
    let start = text.split([' ', '=']).next().unwrap_or_default();
    let is_other_letter = |c: char| c.is_alphabetic() && !"XOxo".contains(c);
    start.contains('/') || !start.contains(is_other_letter) || text.parse::<Board>().is_ok()
}
