//! The operations' players against each other, and their clashes beside the battles that stand for them.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use crate::ai::battle::Captain;
use crate::ai::operation::{Commander, Style};
use crate::ai::{Driver, ai_seed};
use crate::bridge::ClashBattle;
use crate::dice::Seed;
use crate::operation::{Game, Operation, Order, Outcome, Phase};
use crate::side::{BySide, Side};

/// How it ended, the longest that a side took over one morning, and the time for the whole.
fn timed(
    rules: &Arc<Operation>,
    seed: Seed,
    [attacker, defender]: [Style; 2],
) -> Option<(Outcome, Duration, Duration)> {
    let style = |side| if side == rules.attacker() { attacker } else { defender };
    let (mut game, began) = (Game::new(Arc::clone(rules), seed), Instant::now());
    let (mut driver, mut slowest) =
        (Driver(BySide::from_fn(|side| Commander::new(style(side), ai_seed(seed, side)))), Duration::ZERO);
    while game.decider().is_some() {
        let (now, began) = ((game.state().day, game.state().phase), Instant::now());
        driver.play_while(&mut game, |game| (game.state().day, game.state().phase) == now);
        slowest = slowest.max(began.elapsed());
    }
    Some((game.state().outcome(rules)?, slowest, began.elapsed()))
}

/// A pair is two runs on one seed with the sides swapped. It goes to whoever scores more as the attacker.
pub fn pairs(rules: &Arc<Operation>, [first, second]: [Style; 2], seeds: Range<u64>) {
    let pair =
        |seed| timed(rules, Seed(seed), [first, second]).zip(timed(rules, Seed(seed), [second, first]));
    let pairs: Vec<_> = seeds.into_par_iter().filter_map(pair).collect();
    let leads: Vec<_> =
        pairs.iter().map(|(own, other)| own.0.score.total() - other.0.score.total()).collect();
    let runs = || pairs.iter().flat_map(|(own, other)| [own, other]);
    println!(
        "{} against {}: pairs won {}, lost {}, of {}; mean lead {:.1}; won {} attacking and {} defending; slowest morning {:.0?}, slowest run {:.2?}",
        first.name(),
        second.name(),
        leads.iter().filter(|&&lead| lead > 0).count(),
        leads.iter().filter(|&&lead| lead < 0).count(),
        pairs.len(),
        leads.iter().sum::<i64>() as f64 / pairs.len().max(1) as f64,
        pairs.iter().filter(|(own, _)| own.0.winner == rules.attacker()).count(),
        pairs.iter().filter(|(_, other)| other.0.winner != rules.attacker()).count(),
        runs().map(|run| run.1).max().unwrap_or_default(),
        runs().map(|run| run.2).max().unwrap_or_default(),
    );
}

/// Every clash of some runs between officers, also fought as a battle: by the quick result's chance, how often the
/// battle takes the hex, and its casualties beside those expected.
pub fn clashes(rules: &Arc<Operation>, seeds: Range<u64>) {
    let run = |seed| {
        let (mut game, mut rows) = (Game::new(Arc::clone(rules), Seed(seed)), Vec::new());
        let mut driver = Driver::<Commander>::of(&game);
        while driver.advance(&mut game) {
            for clash in
                game.state().clashes.iter().filter(|_| game.state().phase == Phase::Contact(Side::Republican))
            {
                let (mut aside, odds) = (game.fork(), game.state().odds(rules, clash));
                let Some(mut fight) =
                    aside.play(Order::Fight(clash.hex)).is_ok().then(|| ClashBattle::of(&aside)).flatten()
                else {
                    continue;
                };
                Driver::<Captain>::of(&fight.battle).play_while(&mut fight.battle, |_| true);
                rows.extend(fight.result().map(|fought| {
                    let men = |side, strength| {
                        rules.battle_casualties(strength, side == clash.attacker, fought.losses[side])
                    };
                    let figures = [
                        u32::from(fought.taken),
                        men(clash.attacker, odds.attack),
                        odds.attacker_loses,
                        men(!clash.attacker, odds.defence),
                        odds.defender_loses,
                    ];
                    (odds.tenths, figures)
                }));
            }
        }
        rows
    };
    let rows: Vec<_> = seeds.into_par_iter().flat_map(run).collect();
    println!("tenths  clashes  taken  attacker's casualties (quick)  defender's (quick)");
    for tenths in 0..=10 {
        let alike: Vec<_> = rows.iter().filter(|row| row.0 == tenths).map(|row| row.1).collect();
        let [taken, attacker, quick, defender, theirs] = [0, 1, 2, 3, 4]
            .map(|at| alike.iter().map(|row| f64::from(row[at])).sum::<f64>() / alike.len().max(1) as f64);
        println!(
            "{tenths:>6}  {:>7}  {:>4.0}%  {attacker:>6.0} ({quick:.0})  {defender:>6.0} ({theirs:.0})",
            alike.len(),
            100.0 * taken
        );
    }
}
