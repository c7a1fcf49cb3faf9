//! The review.

phrases! {
    Review: "Review", "Revoir la partie";
    PreviousStep: "Previous step", "Coup précédent";
    NextStep: "Next step", "Coup suivant";
    PlayItself: "Play the game through", "Faire défiler la partie";
    Pause: "Pause", "Pause";
    StepOf: "Step {0} of {1}", "Coup {0} sur {1}";
    GameStart: "The start of the game.", "Début de la partie.";
    ChartLabel: "Chart of the chances: {0} went from {1} to {2}.", "Courbe des chances : {0} passe de {1} à {2}.";
    LuckAndSkill: "start {0} · luck {1} · skill {2}", "départ {0} · hasard {1} · décisions {2}";
    LuckAndSkillHint: "Luck is what your rolls added to your chances. Skill is what your choices cost: 0 is perfect. Take away your rival’s to get the result.",
        "Hasard : ce que vos dés ont ajouté à vos chances. Décisions : ce que vos choix ont coûté (0 est parfait). Ceux de l’adversaire se soustraient.";
    Costliest: "{0}: costliest decisions", "{0} : les choix les plus coûteux";
    Accuracy: "accuracy {0}%", "précision {0} %";
    AccuracyHint: "Accuracy is the share of decisions that were best or good.", "Précision : la part des choix parfaits ou bons.";
    GradeBest: "Best", "Parfait";
    GradeGood: "Good", "Bon";
    GradeMistake: "Mistake", "Erreur";
    GradeBlunder: "Blunder", "Gaffe";
    GradeOfChoice: "Choice: {0}", "Choix : {0}";
    LuckyRoll: "Roll: lucky", "Dé : chanceux";
    UnluckyRoll: "Roll: unlucky", "Dé : malchanceux";
    WonByLuck: "{0} won, mostly thanks to the die.", "{0} a gagné, surtout grâce au dé.";
    WonByChoices: "{0} won, mostly by making better choices.", "{0} a gagné, surtout grâce à de meilleurs choix.";
    WonFromStart: "{0} won from a start that was already in their favour.", "{0} a gagné une partie qui lui était favorable dès le départ.";
    WonOnError: "{0} won because {1} slipped.", "{0} a gagné sur une erreur de l’adversaire, {1}.";
    ResignedWithChance: "{0} won: {1} resigned, with chances of {2}.", "{0} a gagné : {1} a abandonné avec {2} de chances.";
    ResignedWinning: "{0} won: {1} resigned, with a sure win in hand.", "{0} a gagné : {1} a abandonné alors que sa victoire était assurée.";
    ResignedOpen: "{0} won: {1} resigned a game that could still be held.", "{0} a gagné : {1} a abandonné une partie encore tenable.";
    ResignedLost: "{0} won: {1} resigned a game that was lost against best play.",
        "{0} a gagné : {1} a abandonné une partie perdue si l’adversaire jouait bien.";
    DrawnWithChances: "A draw, though a sure win was there to be had.", "Une nulle, alors qu’une victoire était à prendre.";
    DrawnCleanly: "A draw, and neither side let a win go.", "Une nulle, sans victoire laissée en route.";
    TurningStep: "The turning point, step {0}: {1}", "Le tournant, coup {0} : {1}";
    ChoseTo: "{0} makes the wrong choice: to {1}.", "{0} fait un mauvais choix : {1}.";
    FailedToDouble: "{0} rolls a {1} and fails to double.", "{0} fait un {1} et manque le coup double.";
    DidNotMiss: "{0} could have missed, but rolls a {1} and hits.", "{0} pouvait rater, mais fait un {1} et touche.";
    MissedChance: "{0} rolls a 1 and misses, which spares {1}.", "{0} fait un 1 et rate son coup, ce qui épargne {1}.";
    RolledLow: "{0} rolls only a {1}.", "{0} ne fait qu’un {1}.";
    ChancesRise: "{0}’s chances go from {1} to {2}.", "{0} passe de {1} à {2} de chances.";
    LetWinGo: "That lets a sure win go.", "Une victoire assurée s’envole.";
    AboutToChoose: "{0} is about to {1}.", "{0} s’apprête à {1}.";
    Retry: "Retry", "Réessayer";
    RetryFromHere: "Retry from here", "Rejouer d’ici";
    Practice: "Practice: nothing is recorded.", "Entraînement : rien n’est enregistré.";
    PracticeAsComputer: "You take the computer’s side. Nothing is recorded.", "Vous prenez la place de l’ordinateur. Rien n’est enregistré.";
    RiskedStranding: "That move could be cut off by the water.", "Avec ce coup, la marée pouvait couper toute issue.";
    BackToReview: "Back to the review", "Retour à l’analyse";
    CostlyChoice: "Step {0} · {1}: better to {3} than to {2} (−{4} points of chance).",
        "Coup {0} · {1} : mieux valait {3}, et non {2} (chances : −{4} pt).";
    LosingChoice: "Step {0} · {1}: choosing to {2} lost the game. The way to hold on was to {3}.",
        "Coup {0} · {1} : {2} a coûté la partie. Il fallait {3} pour tenir.";
    RiskyChoice: "Step {0} · {1}: choosing to {2} gave the other side a sure win. The way to hold on was to {3}.",
        "Coup {0} · {1} : {2} offrait la victoire à l’adversaire. Il fallait {3} pour tenir.";
    MissedWin: "Step {0} · {1}: choosing to {2} let a sure win go. The way to win was to {3}.",
        "Coup {0} · {1} : {2} a laissé filer la victoire. Il fallait {3} pour gagner.";
    MissedPuzzle: "Step {0} · {1}: choosing to {2} let a sure win go. Where was it?",
        "Coup {0} · {1} : {2} a laissé filer la victoire. Où était-elle ?";
    RiskedWin: "Step {0} · {1}: better to {3}, for a sure win, than to {2}.",
        "Coup {0} · {1} : mieux valait {3}, pour gagner à coup sûr, et non {2}.";
    SavedByRoll: "A lucky roll made up for it.", "Un dé chanceux a rattrapé ce choix.";
    Flawless: "No mistake at all.", "Pas la moindre erreur.";
    NothingCostly: "Nothing that cost a tenth of a point.", "Rien qui ait coûté un dixième de point.";
}
