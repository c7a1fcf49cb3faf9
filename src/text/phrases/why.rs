//! Why one choice is better than another.

phrases! {
    // What leads up to a move's upshot
    LeadThen: "Then", "Alors,";
    LeadAfter: "After {0},", "Après {0},";
    LeadInTheEnd: "After {0}, in the end", "Après {0}, au bout du compte,";
    LeadBetter: "Better to move to {1}: after {0},", "Mieux valait aller en {1} : après {0},";
    LeadBetterInTheEnd: "Better to move to {1}: after {0}, in the end",
        "Mieux valait aller en {1} : après {0}, au bout du compte,";

    // The upshot. {0} is its lead.
    UpshotTakes: "{0} {1} takes {2}.", "{0} {1} prend {2}.";
    UpshotTrades: "{0} {1} trades {3} for {2}.", "{0} {1} lâche {3} pour {2}.";
    UpshotTakesUpsetter: "{0} {1} takes {2}, which deals {4} against {3}.", "{0} {1} prend {2}, qui fait {4} contre {3}.";
    UpshotTakesUpset: "{0} {1} takes {2}, but against it {3} deals {4}.", "{0} {1} prend {2}, mais {3} fait alors {4}.";
    UpshotSinks: "{0} the water takes {1}.", "{0} l’eau emporte {1}.";
    UpshotStrikes: "{0} {1} strikes first, {2}.", "{0} {1} frappe d’abord, {2}.";
    UpshotStrikesAnyway: "{0} {1} strikes first, which counts even {2}.", "{0} {1} frappe d’abord, et cela compte, même {2}.";
    UpshotStrikesOutgunned: "{0} {1} strikes first, but {2}.", "{0} {1} frappe d’abord, mais {2}.";
    UpshotOnlyStrikes: "{0} {1} only gets to strike first, {2}.", "{0} {1} ne fait que frapper d’abord, {2}.";
    UpshotBell: "{0} the bell rings and {1} strikes first, {2}.", "{0} la cloche sonne et {1} frappe d’abord, {2}.";
    UpshotStranded: "{0} {1} is cornered by the water.", "{0} {1} ne peut plus sortir de l’eau.";
    UpshotHolds: "{0} {1} gets away to {2}, and nobody can force a win.",
        "{0} {1} se met à l’abri en {2}, et personne ne peut forcer la victoire.";
    ArmsAgainst: "with {0} ({1}) against {2} ({3})", "avec {0} ({1}) contre {2} ({3})";
    ArmsEqual: "with equal weapons", "à armes égales";
    SetbackWinLetGo: "Nothing is lost yet, but the sure win has gone.", "Rien n’est perdu, mais la victoire n’est plus assurée.";

    // In Pig and in a fight. Each follows a colon.
    WhyNothingAtStake: "nothing is at stake yet", "il n’y a encore rien à perdre";
    WhySmallStake: "with only {0} points at stake, a roll gains more than it loses on average",
        "avec seulement {0} points en jeu, on gagne en moyenne plus qu’on ne perd";
    WhyEvenStake: "up to {0} points, one more roll costs nothing on average",
        "jusqu’à {0} points, un lancer de plus ne coûte rien en moyenne";
    WhyRivalNeedsOnly: "holding gives up the die, and {1} needs only {0} more",
        "sinon {1} prend le dé, à {0} {0|point|points} de la victoire";
    WhyGoalIsNear: "just {0} more {0|point|points} would win in this very turn",
        "encore {0} {0|point|points}, et c’est gagné dès ce tour";
    WhyStillBehind: "even after holding, {1} would lead by {0}",
        "même en gardant, {1} aurait {0} {0|point|points} d’avance";
    WhyHoldingWins: "that wins the game", "c’est la victoire assurée";
    WhyLargeStake: "a roll risks {0} points to gain about 4", "relancer, c’est risquer {0} points pour en gagner environ 4";
    WhyBanksALead: "that banks a lead of {0}", "cela assure {0} {0|point|points} d’avance";
    WhyCanFinish: "{0} {0|face|faces} in 6 {0|ends|end} the fight", "{0} {0|face|faces} sur 6 {0|finit|finissent} le combat";
    WhyFinishes: "that ends the fight, whatever is rolled", "cela finit le combat, quel que soit le dé";
    WhyGuardIsUseless: "a guard does nothing against the coming riposte", "la garde ne peut rien contre la riposte qui vient";
    WhyGuardSaves: "without a guard, one plain hit would be fatal", "sans garde, une attaque peut être fatale";
    WhyReadiesRiposte: "the riposte that follows never misses, and doubles half the time",
        "la riposte qui suit ne rate jamais, et double une fois sur deux";
}
