"""Wikipedia conventions that a dump does not declare: namespaces, tags and template names."""


def _parse_names(text: str) -> frozenset[str]:
    return frozenset(name.strip() for name in text.split(","))


# Links to these namespaces display no text. Canonical names are valid on every wiki.
CANONICAL_HIDDEN_NAMESPACES = _parse_names("file, image, category")
# A dump declares one local name per namespace, and omits its aliases.
HIDDEN_NAMESPACE_ALIASES = {
    "ar": _parse_names("ملف, صورة, تصنيف"),
    "de": _parse_names("datei, bild, kategorie"),
    "el": _parse_names("αρχείο, εικόνα, κατηγορία"),
    "es": _parse_names("archivo, imagen, categoría"),
    "fr": _parse_names("fichier, catégorie"),
    "it": _parse_names("immagine, categoria"),
    "ja": _parse_names("ファイル, 画像, カテゴリ"),
    "ko": _parse_names("파일, 그림, 분류"),
    "pl": _parse_names("plik, grafika, kategoria"),
    "pt": _parse_names("ficheiro, arquivo, imagem, categoria"),
    "ru": _parse_names("файл, изображение, категория"),
    "tr": _parse_names("dosya, resim, kategori"),
    "zh": _parse_names("文件, 图像, 檔案, 分类, 分類"),
}
CANONICAL_NAMESPACES = _parse_names("""media, special, talk, user, user talk, project, project talk,
    file talk, mediawiki, template, template talk, help, help talk, category talk, module,
    wikipedia, wikipedia talk, wp""")
# Assumed only if the source declares no namespaces.
OPTIONAL_NAMESPACES = _parse_names("portal, draft, mos")
ALL_HIDDEN_NAMESPACES = CANONICAL_HIDDEN_NAMESPACES.union(*HIDDEN_NAMESPACE_ALIASES.values())
ALL_OTHER_NAMESPACES = CANONICAL_NAMESPACES | OPTIONAL_NAMESPACES
# The codes of Wikipedia editions that CLDR has no name for.
EXTRA_LANGUAGE_CODES = _parse_names("""simple, als, ami, ary, atj, avk, azb, bat, bcl, bdr, bh, btm,
    bxr, cbk, cdo, dag, dga, diq, dty, eml, fiu, gcr, gpe, guw, hyw, igl, kbp, knc, kus, lbe, lld,
    map, mhr, mnw, mo, mrj, nah, nrm, olo, pih, pnb, pwn, rki, rmy, roa, rsk, sh, skr, syl, szy,
    tay, tdd, tl""")
INTERWIKI_PREFIXES = _parse_names("""w, wikt, wiktionary, s, wikisource, q, wikiquote, b,
    wikibooks, n, wikinews, v, wikiversity, voy, wikivoyage, c, commons, d, wikidata, m, meta,
    mw, species, wikispecies, wmf, foundation, wikia, doi, hdl, arxiv, iarchive, imdbname,
    imdbtitle, google, rfc""")
MEDIA_SUFFIXES = _parse_names(
    "jpg, jpeg, png, svg, gif, tif, tiff, webp, ogg, ogv, oga, webm, mp3, pdf"
)

# Letters that extend the preceding link's anchor. Korean, Japanese and Chinese text does not.
_CASED_CHARS = map(chr, (*range(0x590), *range(0x1E00, 0x2000)))
LINK_TRAIL = "".join(filter(str.islower, _CASED_CHARS)) + "א-תء-ي\u0900-\u0963"

# Tags whose content is not prose, and tags that only style it.
NON_PROSE_TAGS = _parse_names("""ref, references, math, chem, ce, gallery, timeline, score,
    imagemap, source, syntaxhighlight, pre, graph, hiero, mapframe, maplink, templatedata,
    templatestyles, inputbox, categorytree, includeonly, indicator, poem, script, style, rp, rt,
    tabber, youtube, dpl""")
STYLE_TAGS = _parse_names("""b, i, u, s, em, strong, small, big, sub, sup, span, font, code, tt,
    kbd, var, samp, abbr, cite, q, del, ins, strike, mark, dfn, bdi, bdo, time, data, wbr, ruby,
    rb, nowiki, noinclude, onlyinclude, section, translate, languages""")
BLOCK_TAGS = _parse_names("""p, div, center, blockquote, hr, h1, h2, h3, h4, h5, h6, li, dd, dt, tr,
    td, th, caption, tbody""")

# Template names by the format of the text that they display. <1> is the first positional argument,
# <a,b> is the first of a and b that is given, and punctuation inside <> is shown only with a value.
# No format repeats an argument, because nested calls would then grow exponentially.
TEXT_TEMPLATES = {
    "<text,1>": _parse_names("""nowrap, nobr, no wrap, nobreak, small, smaller, big, larger, abbr,
        tooltip, em, strong, var, mvar, math, code, mono, sc, smallcaps, small caps, nobold,
        noitalic, sub, sup, vanchor, visible anchor, proper name, text, keypress,
        citation needed span, cns, clarify span, formatnum, fmtn, nts, nq, nastaliq, iast, vr,
        angbr, interp, polytonic, unicode, πολυτονικό, versalita, ruby, ルビ, 読み仮名,
        要出典範囲, nihongo2, nihongo3, fakt"""),
    "<1><2><3><4><5><6><7><8>": _parse_names(
        "sic, not a typo, as written, linktext, chem, chem2, gaps"
    ),
    "<1,3,2>< (4)>": _parse_names("nihongo, nihongo4"),
    "<c,s,t,hangul,1,p>": _parse_names("zh, lang-zh, korean, ko-hhrm"),
    "<text,2>": _parse_names("lang, langx, rtl-lang, script, color, colour, llang, 언어, dil"),
    "<3,2,1>": _parse_names("transl, transliteration, tlit, resize, font color, w"),
    "<1>-<2>": _parse_names("ushr"),
    "<1> <2> <3>": _parse_names("bibleverse, bibleref, bibleref2"),
    "<1> <u,ul>": _parse_names("val"),
    "[[<1>|<lt,label>]]": _parse_names("""ill, illm, interlanguage link, interlanguage link multi,
        仮リンク, link-interwiki, link-en, link-de, flag, flagcountry, flagu, 국기나라"""),
    "<1> <2>": _parse_names("ship, sortname"),
    "<1>-class <2>": _parse_names("sclass, sclass-, sclass2"),
    "USS <1>": _parse_names("uss"),
    "HMS <1>": _parse_names("hms"),
    "US$<1>": _parse_names("us$, usd"),
    "£<1>": _parse_names("gbp"),
    "€<1>": _parse_names("euro, eur"),
    "c. <1>": _parse_names("circa, c."),
    "No. <1>": _parse_names("numero"),
    "née <1>": _parse_names("nee, née"),
    "né <1>": _parse_names("né"),
    "século <1>": _parse_names("séc"),
    "&#39;": _parse_names("', `, -', '-"),
    "&#39;s": _parse_names("'s"),
    '"<1>': _parse_names('", -", "-'),
    '&#39;"': _parse_names("'\", ' \""),
    " – ": _parse_names("snd, spnd, sndash, spaced ndash, spaced en dash, dash, snds"),
    "–": _parse_names("ndash, en dash, --"),
    "—": _parse_names("mdash, em dash, mdashb"),
    "&nbsp;": _parse_names("nbsp, sp, space, spaces, thinsp, break, br, esd"),
    " · ": _parse_names("·, dot, middot, •, bull"),
    "&#61;": _parse_names("="),
    "|": _parse_names("!"),
}
QUANTITY_TEMPLATES = _parse_names("convert, cvt, convertir, μετατροπή")
UNIT_SYMBOLS = {"C": "°C", "F": "°F", "km2": "km²", "m2": "m²", "m3": "m³", "sqmi": "sq mi"}
RANGE_WORDS = _parse_names("-, –, to, to(-), and, and(-), or, by, x, ×, +/-")
FRACTION_TEMPLATES = _parse_names("frac, sfrac, fraction")
AS_OF_TEMPLATES = _parse_names("as of, asof")
TITLE_TEMPLATES = _parse_names("pagename, basepagename, fullpagename, pagenamebase")
# ISO 3166 codes that CLDR maps to a successor state.
FORMER_COUNTRY_CODES = _parse_names("BUR, DDR, FXX, YMD, ZAR")
# Words in the name of a template or parameter that holds a date.
DATE_WORDS = _parse_names("""date, year, birthdate, deathdate, oldstyledate, bda, dda, dob, dts,
    fecha, data, datum, dni, дата, ημερομηνία, ηθηλ, ηγη, 출생일, 출생일과, 사망일, 사망일과,
    시작일, 날짜, 生年月日と年齢, 死亡年月日と没年齢, tarihi""")
# The parameter names of the year, the month and the day.
DATE_PARAMETERS = (
    _parse_names("year, año, ano, rok, année, jahr, год, έτος, 년, 年"),
    _parse_names("month, mes, mês, miesiąc, mois, monat, месяц, μήνας, 월, 月"),
    _parse_names("day, día, dia, dzień, jour, tag, день, ημέρα, 일, 日"),
)
# Substrings of the name of a template that has two dates.
BIRTH_SUBSTRINGS = _parse_names(
    "birth, nacimiento, nascimento, naissance, urodz, geburt, рожд, 출생, 生年"
)
DEATH_SUBSTRINGS = _parse_names("""death, fallecimiento, falecimento, muerte, mort, décès, śmierci,
    sterbe, смерт, θανάτου, ηθηλ, ölüm, 사망, 死亡, 没年, 逝世""")
# The words that remain of a pronunciation note when its templates are removed.
PRONUNCIATION_WORDS = _parse_names("""or, and, also, pronounced, pronunciation, locally, listen,
    uk, us, o, pronunciado, wym, lub, προφέρεται, ή, oder""")

# Footnotes, maintenance tags and icons, whose arguments are neither prose nor infobox values.
NOTE_TEMPLATES = _parse_names("""efn, efn-ua, efn-lr, refn, sfn, sfnp, sfnm, harvnb, r, ref, note,
    notetag, citation needed, cn, fact, clarify, dubious, #tag, flagicon, flagdeco, url, legend""")
# The names of other templates that do not display their first argument as prose start with these.
NON_PROSE_PREFIXES = tuple(
    _parse_names("""#, ipa, afi, respell, pron, audio, listen, coord, cit, harv, sfn, efn, rp,
    anchor, age, edad, update, inflation""")
)

# Words in the name of a template that is an infobox whatever its parameters are called.
INFOBOX_WORDS = _parse_names("infobox, ficha, infokutusu, карточка, κουτί, 정보, 基礎情報")
NAVBOX_PARAMETERS = _parse_names("list1, lista1, listclass, content1, contentclass, heading1")
# Typical of notices, quotations, succession boxes and audio clips, but possible in an infobox.
NOTICE_PARAMETERS = _parse_names("before, after, quote, salign, filename, reason, text")
# A citation has a title parameter and a citation parameter, but no subject parameter.
TITLE_PARAMETERS = _parse_names("title, título, tytuł, titel, titre, 제목, τίτλος")
CITATION_PARAMETERS = _parse_names("url, accessdate, access-date, last1, doi, apellido, nazwisko")
SUBJECT_PARAMETERS = _parse_names(
    "name, image, nombre, imagen, nazwa, grafika, 이름, 그림, όνομα, εικόνα"
)

# Words in the name of a parameter that holds an image, layout or a note.
NON_RELATION_WORDS = _parse_names("""img, alt, logo, photo, picture, map, pushpin, signature,
    footnote, footnotes, note, notes, ref, refs, reference, references, footer, header, above,
    below, text, size, width, upright, css, website, url, homepage, blank, coordinates, comment,
    pie, foto, mapa, notas, firma, tamaño, grafika, zdjęcie, opis, podpis, www, 로고, 웹사이트,
    각주, εικόνα, εικόνας, λεζάντα, χάρτης, bild, legenda, resim, harita""")
NON_RELATION_SUBSTRINGS = _parse_names(
    "caption, image, 画像, リンク, 注記, 그림, 사진, 설명, beschreibung"
)
# Words in the name of a parameter whose value "1500" is a quantity, not a year.
QUANTITY_WORDS = _parse_names("""population, pop, gdp, area, code, zip, postal, elevation, altitude,
    height, length, depth, weight, mass, number, num, no, id, count, total, capacity, density,
    pages, km, km2, m, ft, mi, students, employees, members, enrollment, episodes, votes,
    strength, casualties, name, title, población, altitud, superficie, código, cp, liczba, kod,
    wysokość, 인구, 면적, 人口値, 面積値, πληθυσμός, υψόμετρο, einwohner, höhe, plz""")
