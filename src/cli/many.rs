//! Plays many seeded games on several threads, for `simulate`, `study` and `battle simulate`.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::Failure;
use crate::dice::Seed;
use crate::study::InOrder;

/// A run of games. Game `i` has the seed `first + i`, so runs over separate ranges add up to a longer one.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Run {
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub games: u64,
    /// The first game's seed; each next game has the next number
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
    /// Threads to play on; the results are the same for any number [default: one for each core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

impl Run {
    /// Hands each game's result to `take`, in order of seed. Progress goes to standard error on a terminal.
    pub fn play<T: Send>(
        self,
        play: impl Fn(Seed) -> T + Sync,
        take: impl FnMut(T) -> Result<(), Failure> + Send,
    ) -> Result<(), Failure> {
        self.play_rest(0, (0..self.games).map(|game| Seed(self.seed.wrapping_add(game))), play, take)
    }

    /// Plays the seeds that are left after `done` games. A result waits for nothing but those before it.
    pub fn play_rest<T: Send>(
        self,
        done: u64,
        seeds: impl Iterator<Item = Seed> + Send,
        play: impl Fn(Seed) -> T + Sync,
        take: impl FnMut(T) -> Result<(), Failure> + Send,
    ) -> Result<(), Failure> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.threads.map_or_else(cores, usize::from);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().map_err(Failure::refused)?;
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}  {eta}");
        let bar =
            ProgressBar::new(self.games).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        bar.set_position(done);
        bar.reset_eta();
        // `None` once `take` has failed, so that it is given nothing more.
        let taker = Mutex::new(Some((InOrder::default(), take)));
        let game = |(number, seed)| {
            let result = play(seed);
            bar.inc(1);
            let mut taker = taker.lock().unwrap_or_else(PoisonError::into_inner);
            let Some((order, take)) = &mut *taker else { return Ok(()) };
            let taken = order.add(number, result).try_for_each(take);
            taken.inspect_err(|_| *taker = None)
        };
        let played = pool.install(|| (0..).zip(seeds).par_bridge().try_for_each(game));
        bar.finish_and_clear();
        played
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_of_seed() {
        let mut taken = Vec::new();
        let run = Run { games: 2000, seed: 7, threads: Some(3) };
        let take = |seed| {
            taken.push(seed);
            Ok(())
        };
        run.play(|Seed(seed)| seed, take).unwrap();
        assert!(taken.into_iter().eq(7..2007));
    }

    #[test]
    fn a_result_is_handed_over_before_the_next_game_begins() {
        let taken = Mutex::new(0);
        let take = |_| {
            *taken.lock().unwrap() += 1;
            Ok(())
        };
        let run = Run { games: 5, seed: 0, threads: Some(1) };
        run.play(|Seed(seed)| assert_eq!(*taken.lock().unwrap(), seed), take).unwrap();
    }
}
