//! The flags of `play`: those of every frontend, but `--x` and `--o` may also name a program.

use clap::{ArgMatches, Command, FromArgMatches};
use tictactoe_match::{PlayOptions, Player};

use crate::bots::{BotName, PROGRAMS, Timeout};

#[derive(Debug)]
pub struct Args {
    pub options: PlayOptions,
    /// For X and O. Where there is one, `options` names no player.
    pub programs: [Option<BotName>; 2],
    pub timeout: Timeout,
}

#[derive(Clone)]
enum Side {
    Player(Player),
    Program(BotName),
}

fn side(text: &str) -> Result<Side, String> {
    match text.parse() {
        Ok(player) => Ok(Side::Player(player)),
        Err(_) if text.contains(':') => text.parse().map(Side::Program),
        Err(error) => Err(format!("{error}, {PROGRAMS}")),
    }
}

impl clap::Args for Args {
    fn augment_args(command: Command) -> Command {
        let x = "Who plays X: human, easy, medium, hard, expert, impossible, cs50:FILE or run:COMMAND [default: human]";
        Timeout::augment_args(PlayOptions::augment_args(command))
            .mut_arg("x", |arg| arg.value_parser(side).help(x))
            .mut_arg("o", |arg| arg.value_parser(side))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Args::augment_args(command)
    }
}

impl FromArgMatches for Args {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Args, clap::Error> {
        // The two come out first, as `PlayOptions` would take them for players.
        let mut matches = matches.clone();
        let [(x, x_program), (o, o_program)] = ["x", "o"].map(|id| match matches.remove_one(id) {
            Some(Side::Player(player)) => (Some(player), None),
            Some(Side::Program(program)) => (None, Some(program)),
            None => (None, None),
        });
        let mut options = PlayOptions::from_arg_matches(&matches)?;
        (options.x, options.o) = (x, o);
        let timeout = Timeout::from_arg_matches(&matches)?;
        Ok(Args { options, programs: [x_program, o_program], timeout })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Args::from_arg_matches(matches).map(|args| *self = args)
    }
}
