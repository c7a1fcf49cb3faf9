use face_a_face::arena::Variant;
use face_a_face::dice::Target;
use face_a_face::{ByPlayer, GameKind, Level, Mode, Player};
use leptos::prelude::*;

use super::frame::ConfirmOrCancel;
use crate::controller::{Choice, Controller, Dialog, Draft, Input};
use crate::scorebook::{Id, Who};
use crate::text::{Phrase, Words, in_a_hundred, joined};
use crate::ui::people::{PeopleEditor, Portrait, face_of, present};
use crate::ui::store::{GameStore, Selected, use_store};
use crate::ui::widgets::{Art, Checkbox, Choices, Each, Icon, Line, Radio, Span};

fn draft_of(controller: &Controller) -> Option<&Draft> {
    match &controller.dialog {
        Some(Dialog::NewGame(draft)) => Some(draft),
        _ => None,
    }
}

impl GameStore {
    fn on_draft<T: Selected + Default>(
        self,
        read: impl Fn(&Draft) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.select(move |controller| draft_of(controller).map(&read).unwrap_or_default())
    }

    fn draft_text(
        self,
        write: impl Fn(&Words, &Draft) -> String + Send + Sync + 'static,
    ) -> Memo<String> {
        self.on_draft(move |draft| write(&self.words(), draft))
    }

    fn chooser(self, choice: Choice) -> Callback<()> {
        self.sender(Input::Choose(choice))
    }

    fn side_name(self, player: Player) -> Memo<String> {
        self.draft_text(move |words, draft| words.who(&draft.sides[player], player))
    }
}

#[component]
pub fn NewGame(kind: GameKind) -> impl IntoView {
    let store = use_store();
    let is_under_way = store.select(move |controller| controller.shelf.under_way(kind).is_some());
    let has_head_starts = store.on_draft(|draft| !draft.head_starts().is_empty());
    let starter = move |player: Player| {
        let is_on = store.on_draft(move |draft| draft.first == player);
        view! { <Radio name="first" value=player.code() label=store.side_name(player) is_on on_pick=store.chooser(Choice::First(player)) /> }
    };
    view! {
        <Show when=move || is_under_way.get()>
            <Line class="warning" text=store.say(Phrase::UnderWay) />
        </Show>
        <WhosPlaying />
        <Rules kind />
        <Choices legend=store.say(Phrase::WhoStarts)>{starter(Player::One)} {starter(Player::Two)}</Choices>
        <Show when=move || has_head_starts.get()>
            <HeadStart />
        </Show>
        <Series kind />
        <ConfirmOrCancel confirm=Phrase::Start />
    }
}

/// The two sides, then one row of faces for whichever is being chosen.
#[component]
fn WhosPlaying() -> impl IntoView {
    let store = use_store();
    let people = present(store);
    let side = move |player: Player| {
        let is_on = store.on_draft(move |draft| draft.choosing == player);
        view! {
            <div data-side=player.code()>
                <Radio name="side" value=player.code() label=store.side_name(player) is_on on_pick=store.chooser(Choice::Side(player))>
                    <Art class="portrait" name=store.on_draft(move |draft| face_of(&store.words(), &draft.sides[player], player)) />
                </Radio>
            </div>
        }
    };
    let face = move |who: Who| {
        let value = who.level().map_or_else(
            || who.person().unwrap_or_default().0.to_string(),
            |level| level.code().to_owned(),
        );
        let [named, seated, chosen] = [(); 3].map(|()| who.clone());
        let side = store.on_draft(move |draft| {
            Player::BOTH.into_iter().find(|&player| draft.sides[player] == seated).map(Player::code)
        });
        view! {
            <div data-side=side>
                <Radio
                    name="who"
                    value
                    label=store.worded(move |words| words.who_briefly(&named))
                    is_on=store.on_draft(move |draft| draft.sides[draft.choosing] == chosen)
                    on_pick=store.chooser(Choice::Who(who.clone()))
                >
                    <Portrait who />
                </Radio>
            </div>
        }
    };
    let opponent = store.draft_text(|words, draft| {
        let level = Who::computer_among(&draft.sides).map(|computer| match computer.level {
            Level::Easy => Phrase::EasyHint,
            Level::Normal => Phrase::NormalHint,
            Level::Perfect if draft.mode.has_luck() => Phrase::PerfectHint,
            Level::Perfect => Phrase::HopeForDraw,
        });
        level.map(|phrase| words.say(phrase)).unwrap_or_default()
    });
    let choose_for = store.draft_text(|words, draft| {
        words.fill(Phrase::ChooseFor, &[&words.who(&draft.sides[draft.choosing], draft.choosing)])
    });
    view! {
        <Choices legend=store.say(Phrase::WhosPlaying) class="sides">{side(Player::One)} {side(Player::Two)}</Choices>
        <Choices legend=choose_for class="faces-row">
            <Each keys=people row=Callback::new(move |id| face(Who::Person(Id(id))).into_any()) />
            {Level::ALL.into_iter().map(Who::Computer).map(face).collect_view()}
        </Choices>
        <Line class="note" text=opponent />
        <details>
            <summary prop:textContent=store.say(Phrase::EditPeople)></summary>
            <PeopleEditor can_remove=false />
        </details>
    }
}

#[component]
fn Rules(kind: GameKind) -> impl IntoView {
    let store = use_store();
    let is_on = move |mode| store.on_draft(move |draft| draft.mode == mode);
    let target = move |target: Target| {
        let (mode, label) = (Mode::Pig(target), store.worded(move |_| target.code().to_owned()));
        view! { <Radio name="target" value=target.code() label is_on=is_on(mode) on_pick=store.chooser(Choice::Mode(mode)) /> }
    };
    let variant = move |variant: Variant| {
        let (mode, (name, sentence)) = (Mode::Arena(variant), Phrase::of_variant(variant));
        let picture = match (variant.has_tide(), variant.rolls_attacks()) {
            (true, _) => "rules-tide",
            (false, true) => "rules-duel",
            (false, false) => "rules-classic",
        };
        view! {
            <Radio name="rules" value=variant.code() label=store.say(name) is_on=is_on(mode) on_pick=store.chooser(Choice::Mode(mode))>
                <Icon class="picture" name=picture />
                <Span class="sentence" text=store.say(sentence) />
            </Radio>
        }
    };
    match kind {
        GameKind::Dice => view! { <Choices legend=store.say(Phrase::Target)>{Target::ALL.into_iter().map(target).collect_view()}</Choices> }.into_any(),
        GameKind::Arena => view! {
            <Choices legend=store.say(Phrase::Rules) class="rule-sets">{Variant::ALL.iter().copied().map(variant).collect_view()}</Choices>
        }
        .into_any(),
    }
}

#[component]
fn HeadStart() -> impl IntoView {
    let store = use_store();
    let steps = store.on_draft(Draft::head_starts);
    let row = move |player: Player| {
        let option = move |lead: u8| {
            view! {
                <Radio
                    name=format!("head-start-{}", player.code())
                    value=lead.to_string()
                    label=store.worded(move |_| if lead == 0 { lead.to_string() } else { format!("+{lead}") })
                    is_on=store.on_draft(move |draft| draft.head_start[player] == lead)
                    on_pick=store.chooser(Choice::HeadStart(player, lead))
                />
            }
        };
        let legend = store.draft_text(move |words, draft| {
            let phrase = match draft.mode.kind() {
                GameKind::Dice => Phrase::HeadStartInPoints,
                GameKind::Arena => Phrase::HeadStartInHealth,
            };
            words.fill(phrase, &[&words.who(&draft.sides[player], player)])
        });
        view! { <Choices legend>{move || steps.get().into_iter().map(option).collect_view()}</Choices> }
    };
    let odds = store.draft_text(|words, draft| match draft.favoured() {
        _ if !draft.has_head_start() => words.say(Phrase::EvenStart),
        (ahead, Some(chance)) => words.fill(
            Phrase::HeadStartOdds,
            &[&words.who(&draft.sides[ahead], ahead), &in_a_hundred(chance)],
        ),
        (_, None) => words.say(Phrase::Working),
    });
    // Above the choices, it is in view whenever they are.
    view! {
        <p class="note odds-line" role="status" prop:textContent=odds></p>
        {row(Player::One)}
        {row(Player::Two)}
    }
}

/// A reset is one more choice: it takes effect when the game starts.
#[component]
fn Series(kind: GameKind) -> impl IntoView {
    let store = use_store();
    let label = store.text(move |words, controller| {
        let series = draft_of(controller)
            .map(|draft| (&draft.sides, controller.shelf.series.wins(kind, &draft.sides)));
        let score = series
            .filter(|(_, wins)| *wins != ByPlayer::default())
            .map(|(sides, wins)| words.score(Phrase::ScoreLine, sides, wins));
        score
            .map(|score| joined(&[Some(words.say(Phrase::ResetSeries)), Some(score)], " · "))
            .unwrap_or_default()
    });
    let is_on = store.on_draft(|draft| draft.resets_series);
    let toggle = Callback::new(move |()| {
        store.send(Input::Choose(Choice::ResetSeries(!is_on.get_untracked())))
    });
    view! {
        <Show when=move || !label.read().is_empty()>
            <Checkbox name="reset-series" label is_on on_toggle=toggle />
        </Show>
    }
}
