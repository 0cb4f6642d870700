//! Prints the tables of `docs/performance.md`.

mod tables;

use clap::{Parser, ValueEnum};
use tables::{library, solver};

#[derive(Parser)]
struct Args {
    /// The tables to print [default: all]
    tables: Vec<Table>,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Table {
    Rules,
    Moves,
    Solver,
    Audit,
    Levels,
}

fn main() {
    let Args { mut tables } = Args::parse();
    if tables.is_empty() {
        tables = vec![Table::Rules, Table::Moves, Table::Solver, Table::Audit, Table::Levels];
    }
    for table in tables {
        println!("\n## {table:?}\n");
        match table {
            Table::Rules => library::rules(),
            Table::Moves => library::moves(),
            Table::Solver => solver::tables(),
            Table::Audit => library::audit(),
            Table::Levels => library::levels(),
        }
    }
}
