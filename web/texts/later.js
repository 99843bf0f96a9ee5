// The words that the first cards do not need.

import analysisEn from "./analysis.en.js";
import analysisNb from "./analysis.nb.js";
import dailyEn from "./daily.en.js";
import dailyNb from "./daily.nb.js";
import elsewhereEn from "./elsewhere.en.js";
import elsewhereNb from "./elsewhere.nb.js";
import matchesEn from "./matches.en.js";
import matchesNb from "./matches.nb.js";
import panelsEn from "./panels.en.js";
import panelsNb from "./panels.nb.js";
import practiceEn from "./practice.en.js";
import practiceNb from "./practice.nb.js";
import progressEn from "./progress.en.js";
import progressNb from "./progress.nb.js";

export default {
  en: { ...panelsEn, ...analysisEn, ...dailyEn, ...elsewhereEn, ...matchesEn, ...practiceEn, ...progressEn },
  nb: { ...panelsNb, ...analysisNb, ...dailyNb, ...elsewhereNb, ...matchesNb, ...practiceNb, ...progressNb },
};
