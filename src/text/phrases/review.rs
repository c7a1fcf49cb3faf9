//! The review.

phrases! {
    Review: "Review", "Revoir la partie";
    BackToReview: "Back to the review", "Revoir la partie";

    // One mistake at a time
    MistakeOf: "{0} · mistake {1}/{2}", "{0} · erreur {1}/{2}";
    OnlyMistake: "{0} · one mistake", "{0} · une seule erreur";
    NoMistake: "No mistake", "Aucune erreur";
    Flawless: "Nobody made a mistake in this game. Well played!", "Personne n’a fait d’erreur dans cette partie. Bien joué !";
    FlawlessAlone: "{0} made no mistake in this game. Well played!", "{0} n’a fait aucune erreur dans cette partie. Bien joué !";
    NobodyToTeach: "The computer played both sides.", "C’est l’ordinateur qui jouait des deux côtés.";
    Better: "Better to {0}.", "Mieux valait {0}.";
    BetterBecause: "Better to {0}: {1}.", "Mieux valait {0} : {1}.";
    ChoicePlayed: "Played:", "Choix joué :";
    ChoiceBetter: "Better:", "Meilleur choix :";
    WorthWins: "wins", "gagne";
    WorthHolds: "holds", "tient";
    WorthLoses: "loses", "perd";
    PreviousMistake: "Previous mistake", "Erreur précédente";
    NextMistake: "Next mistake", "Erreur suivante";
    ShowLine: "Show me", "Montrer";
    Retry: "Retry", "Réessayer";
    WholeGame: "The whole game", "Toute la partie";
    TheMistakes: "The mistakes", "Les erreurs";
    Practice: "Practice: nothing is recorded.", "Entraînement : rien n’est enregistré.";

    // Step by step
    PreviousStep: "Previous step", "Étape précédente";
    NextStep: "Next step", "Étape suivante";
    PlayItself: "Play the game through", "Faire défiler la partie";
    Pause: "Pause", "Pause";
    StepOf: "Step {0} of {1}", "Étape {0} sur {1}";
    GameStart: "The start of the game.", "Début de la partie.";
    GradeBest: "Best", "Parfait";
    GradeGood: "Good", "Bon";
    GradeMistake: "Mistake", "Erreur";
    GradeBlunder: "Blunder", "Gaffe";
    GradeOfChoice: "Choice: {0}", "Choix : {0}";
    LuckyRoll: "A lucky roll", "Un lancer chanceux";
    UnluckyRoll: "An unlucky roll", "Un lancer malchanceux";

    // The game as a whole
    ChartLabel: "Chart of the chances: {0} went from {1} to {2}.", "Courbe des chances : {0} passe de {1} à {2}.";
    LuckAndSkill: "start {0} · luck {1} · skill {2}", "départ {0} · hasard {1} · choix {2}";
    LuckAndSkillHint: "Luck is what your rolls added to your chances. Skill is what your choices cost: 0 is perfect. Take away your rival’s to get the result.",
        "Le hasard, c’est ce que vos dés ont ajouté à vos chances. Les choix, c’est ce que vos erreurs ont coûté (0 est parfait). L’écart avec l’adversaire donne le résultat.";
    Accuracy: "accuracy {0}%", "précision {0} %";
    AccuracyHint: "Accuracy is the share of decisions that were best or good.", "La précision est la part des choix parfaits ou bons.";
    WonByLuck: "{0} won, mostly thanks to the die.", "{0} a gagné, surtout grâce au dé.";
    WonByChoices: "{0} won, mostly by making better choices.", "{0} a gagné, surtout grâce à de meilleurs choix.";
    WonFromStart: "{0} won from a start that was already in their favour.", "{0} a gagné une partie qui lui était favorable dès le départ.";
    WonOnError: "{0} won because {1} slipped.", "{0} a gagné, car {1} a fait une erreur.";
    ResignedWithChance: "{0} won: {1} resigned, with chances of {2}.", "{0} a gagné : {1} a abandonné avec {2} de chances.";
    ResignedWinning: "{0} won: {1} resigned, with a sure win in hand.", "{0} a gagné : {1} a abandonné alors que sa victoire était assurée.";
    ResignedOpen: "{0} won: {1} resigned a game that could still be held.", "{0} a gagné : {1} a abandonné alors que rien n’était perdu.";
    ResignedLost: "{0} won: {1} resigned a game that was lost against best play.",
        "{0} a gagné : {1} a abandonné une partie perdue si l’adversaire jouait bien.";
    DrawnWithChances: "A draw, though a sure win was there to be had.", "Match nul, alors qu’une victoire était à prendre.";
    DrawnCleanly: "A draw, and neither side let a win go.", "Match nul : personne n’a laissé passer de victoire.";
}
