//! What the coach may say. The chances are the solvers', and the rest is found by playing on.

use face_a_face::arena::solver::Verdict;
use face_a_face::arena::{self, Weapon};
use face_a_face::work::finish;
use face_a_face::{Action, Advice, Advisor, Player, Position, Prospect};

use super::truths::{Truths, after, can_strand, in_contact, is_fight, replies, winner};
use crate::controller::{Hint, Table};
use crate::text::Phrase;

thread_local!(static ADVISOR: Advisor = Advisor::default());

/// The chance of `striker` in a fight that they open with the weapons now in hand.
fn odds(arena: &arena::Position, striker: Player) -> f64 {
    ADVISOR.with(|advisor| finish(advisor.fight_now(arena, striker)))
}

impl Truths<'_> {
    pub fn of_coach(mut self, table: &Table) -> Self {
        let position = table.position();
        self.add(position.outcome().is_some(), Phrase::CoachDone, &[]);
        let Some(advice) = table.insight().map(|insight| &insight.advice) else {
            self.add(true, Phrase::Working, &[]);
            return self;
        };
        let Some((best, prospect)) = advice.best() else { return self };
        self.standings(position, prospect);
        match (table.aimed_walk(), best) {
            (Some(walk), _) => {
                self.on_move(Phrase::AimedMove, position, advice, Action::Move(walk.destination()))
            }
            (_, Action::Move(_)) => self.on_move(Phrase::BestMove, position, advice, best),
            _ => {
                self.stakes(position);
                // Anything that is said only when one action is the better would give it away.
                if table.hint == Hint::Move {
                    self.hints(position, advice);
                }
            }
        }
        self
    }

    fn standings(&mut self, position: &Position, best: Prospect) {
        let (you, chance) = (position.turn(), best.chance());
        self.add((chance - 0.5).abs() < 0.001, Phrase::EvenChances, &[]);
        for (player, chance) in [(you, chance), (you.other(), 1.0 - chance)] {
            let name = self.name(player);
            self.add(chance > 0.5, Phrase::Favourite, &[name, &self.words.percent(chance)]);
            self.add(chance == 1.0, Phrase::CanForceWin, &[name]);
        }
        let Some(arena) = position.arena().filter(|it| !it.variant().rolls_attacks()) else {
            return;
        };
        if is_fight(position) {
            let mut end = *position;
            while end.outcome().is_none() {
                end = after(&end, Action::Attack, 0);
            }
            return self.add(true, Phrase::FightWinner, &[self.name(winner(&end).unwrap())]);
        }
        let hits = |player| 100_u8.div_ceil(arena.damage(player));
        for player in Player::BOTH {
            let is_quicker = hits(player) < hits(player.other());
            self.add(is_quicker, Phrase::FightNowWinner, &[self.name(player)]);
        }
        self.add(hits(you) == hits(you.other()), Phrase::FightNowFirst, &[]);
    }

    fn on_move(&mut self, lead: Phrase, position: &Position, advice: &Advice, action: Action) {
        let (Action::Move(cell), Some(prospect)) = (action, advice.prospect_of(action)) else {
            return;
        };
        let verdict = match prospect {
            Prospect::Chance(_) => Phrase::MoveChance,
            Prospect::Forced(Verdict::Win(_)) => Phrase::MoveWins,
            Prospect::Forced(Verdict::Loss(_)) => Phrase::MoveLoses,
            Prospect::Forced(Verdict::Open) => Phrase::MoveHolds,
        };
        let verdict = self.words.fill(verdict, &[&self.words.percent(prospect.chance())]);
        let reasons = self.reasons(position, action, prospect);
        // "A sure win" has no "you" in it, but is as much the mover's.
        self.add(self.you_is_mover, lead, &[&cell, &verdict]);
        let of_each: Vec<_> = advice
            .options
            .iter()
            .map(|&(it, prospect)| self.reasons(position, it, prospect))
            .collect();
        let tells_apart = |reason: &(Phrase, String)| of_each.iter().any(|of| !of.contains(reason));
        self.sentences.extend(reasons.into_iter().filter(tells_apart));
    }

    fn reasons(
        &self,
        position: &Position,
        action: Action,
        prospect: Prospect,
    ) -> Vec<(Phrase, String)> {
        let (you, they, next) =
            (position.turn(), position.turn().other(), after(position, action, 0));
        let held = |it: &Position, player| it.arena().unwrap().board().weapon_of(player);
        let [yours, theirs] = [you, they].map(|player| next.arena().unwrap().damage(player));
        let (mut true_of_it, replies) = (self.empty(), replies(&next));
        let attacks: Vec<_> = replies.iter().filter(|(_, reply)| in_contact(reply)).collect();
        let all_fail = attacks.iter().all(|(_, fight)| odds(fight.arena().unwrap(), they) <= 0.5);
        let by_bell = is_fight(&next) && !in_contact(&next);
        for (is_true, phrase) in [
            (in_contact(&next) && next.turn() == you, Phrase::WhyYouStrikeFirst),
            (by_bell && next.turn() == you, Phrase::WhyBellYours),
            (by_bell && next.turn() == they, Phrase::WhyBellTheirs),
            (winner(&next) == Some(you), Phrase::WhyStrandsThem),
            (can_strand(&next), Phrase::WhyRisksStranding),
            (!replies.is_empty() && all_fail, Phrase::WhyTheirAttackFails),
            (!replies.is_empty() && attacks.is_empty(), Phrase::WhyOutOfReach),
        ] {
            true_of_it.add(is_true, phrase, &[&yours, &theirs]);
        }
        for (from, _) in attacks {
            true_of_it.add(true, Phrase::WhyTheyStrikeFirst, &[from]);
        }
        for weapon in Weapon::ALL {
            let reaches = replies.iter().any(|(_, reply)| held(reply, they) == weapon);
            let takes = held(&next, you) == weapon && held(position, you) != weapon;
            let name = self.the(weapon);
            true_of_it.add(reaches && held(&next, they) != weapon, Phrase::WhyTheyReach, &[&name]);
            true_of_it.add(takes, Phrase::WhyYouTake, &[&name]);
        }
        match prospect {
            Prospect::Forced(Verdict::Win(plies)) => {
                true_of_it.add(true, Phrase::WhyForcesFight, &[&plies.div_ceil(2)])
            }
            Prospect::Forced(Verdict::Loss(plies)) => {
                true_of_it.add(true, Phrase::WhyCornered, &[&(plies / 2)])
            }
            _ => {}
        }
        true_of_it.sentences
    }

    fn stakes(&mut self, position: &Position) {
        let you = position.turn();
        match position {
            Position::Dice(dice) => {
                self.add(dice.round(you) == 0, Phrase::WhyNothingAtStake, &[]);
                self.add(dice.round(you) > 0, Phrase::AtStake, &[&dice.round(you)]);
            }
            Position::Arena(arena) => {
                let [yours, theirs] = [you, you.other()].map(|player| arena.hits_needed(player));
                self.add(true, Phrase::WhyRace, &[&yours, &theirs]);
            }
        }
    }

    fn hints(&mut self, position: &Position, advice: &Advice) {
        let you = position.turn();
        for &(action, prospect) in &advice.options {
            let (choice, chance) = (self.words.choice(action, position), prospect.chance());
            let percent = self.words.percent(chance);
            self.add(advice.options.len() == 1, Phrase::OnlyAction, &[&choice]);
            for (_, other) in advice.options.iter().filter(|other| other.0 != action) {
                let against = self.words.percent(other.chance());
                self.add(
                    chance > other.chance(),
                    Phrase::BetterAction,
                    &[&choice, &percent, &against],
                );
                self.add(percent == against, Phrase::EitherAction, &[&percent]);
            }
        }
        let Some(dice) = position.dice() else {
            let finishes = |&pips: &u8| winner(&after(position, Action::Attack, pips)).is_some();
            self.add(true, Phrase::WhyCanFinish, &[&(1..=6).filter(finishes).count()]);
            if position.check(Action::Defend).is_ok() {
                let reply = after(&after(position, Action::Defend, 0), Action::Attack, 2);
                self.add(winner(&reply).is_none(), Phrase::WhyGuardSaves, &[]);
            }
            return self.add(true, Phrase::WhyReadiesRiposte, &[]);
        };
        let (stake, target) = (dice.round(you), dice.target().points());
        let (banked, theirs) = (dice.global(you) + stake, dice.global(you.other()));
        self.add(banked >= target, Phrase::WhyHoldingWins, &[]);
        self.add(stake < 20, Phrase::WhySmallStake, &[&stake]);
        self.add(stake >= 20, Phrase::WhyLargeStake, &[&stake]);
        self.add(true, Phrase::WhyTheyNeedOnly, &[&(target - theirs)]);
        self.add(banked < target, Phrase::WhyYouNeedOnly, &[&target.abs_diff(banked)]);
        self.add(banked < theirs, Phrase::WhyStillBehind, &[&theirs.abs_diff(banked)]);
        self.add(banked > theirs, Phrase::WhyBanksALead, &[&theirs.abs_diff(banked)]);
    }
}
