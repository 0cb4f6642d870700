//! A length of time as the value of a flag.

use std::time::Duration;

pub fn parse(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let duration =
        seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
    duration.ok_or("give a number of seconds above 0, such as 2.5")
}
