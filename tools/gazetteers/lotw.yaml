# Gazetteer of the Lord of the World map. Sites are [longitude, latitude]; docs/maps.md explains the fields.
# The Bulgarian names are model-made.
id: lotw
version: 1
landings: false
min_border: 9
min_island: 60
ripple: 1.9
label_size: 22

projection:
  width: 3400
  aspect: 1
  frame: [[-12.5, 39], [10, 58.6], [61.5, 37], [32, 24]]
  lenses:
    - {at: [14, 41.3], zoom: 2.5, radius: 3.8}
    - {at: [14, 37.5], zoom: 1.5, radius: 2}
    - {at: [9, 41], zoom: [1.7, 1], radius: 1.5}
    - {at: [24.8, 35.2], zoom: [1.1, 1.9], radius: 1}
    - {at: [23.5, 38], zoom: 1.6, radius: 4.5}
    - {at: [33.3, 35], zoom: 1.7, radius: 1.5}
    - {at: [-2, 42], zoom: 1.25, radius: 8}
    - {at: [-2, 53], zoom: 1.15, radius: 6}

checks:
  counts: {nations: [20, 20], provinces: [103, 103], seas: [10, 12], corridors: [15, 25]}
  rebels: 3
  min_radius: 24
  min_colour_gap: 40
  adjacent: [[98, 96], [97, 99], [5, 4], [5, 7], [6, 7], [8, 9], [8, 2], [33, 29], [34, 29]]
  blocks: [[5, 6, 7, 8, 9, 96, 97, 98, 99]]
  places:
    5: {owner: julii}
    6: {owner: julii}
    7: {owner: julii}
    8: {owner: julii, capital: true}
    9: {owner: julii}
    2: {owner: senate}
    4: {owner: gaul}
    29: {owner: carthage}
    33: {owner: numidia}
    34: {owner: numidia}
    central-mediterranean: {ru: "Среднее Средиземное"}

nations:
  - {id: julii, names: {en: Julii, bg: Юлии, ru: Юлии}, tag: JUL, colour: "#dd6157", provinces: 5}
  - {id: brutii, names: {en: Brutii, bg: Брути, ru: Бруты}, tag: BRU, aliases: [Брутии], colour: "#67b568", provinces: 5}
  - {id: scipii, names: {en: Scipii, bg: Сципиони, ru: Сципионы}, tag: SCI, aliases: [Сципии], colour: "#6c97e0", provinces: 5}
  - {id: senate, names: {en: Senate, bg: Сенат, ru: Сенат}, tag: SEN, aliases: [SPQR], colour: "#b687d2", provinces: 5}
  - {id: macedon, names: {en: Macedon, bg: Македония, ru: Македония}, tag: MAC, aliases: [Macedonia], colour: "#a2a3ad", provinces: 5}
  - {id: egypt, names: {en: Egypt, bg: Египет, ru: Египет}, tag: EGY, colour: "#f0d35e", provinces: 5}
  - {id: seleucids, names: {en: Seleucids, bg: Селевкиди, ru: Селевкиды}, tag: SEL, aliases: [Seleucid Empire], colour: "#b9c0d6", provinces: 5}
  - {id: carthage, names: {en: Carthage, bg: Картаген, ru: Карфаген}, tag: CAR, colour: "#f0b9a0", provinces: 5}
  - {id: parthia, names: {en: Parthia, bg: Партия, ru: Парфия}, tag: PAR, colour: "#dd8fc0", provinces: 5}
  - {id: pontus, names: {en: Pontus, bg: Понт, ru: Понт}, tag: PON, colour: "#6aaee6", provinces: 5}
  - {id: gaul, names: {en: Gaul, bg: Галия, ru: Галлия}, tag: GAU, aliases: [Gauls, Галлы], colour: "#8fbf6a", provinces: 5}
  - {id: germania, names: {en: Germania, bg: Германия, ru: Германия}, tag: GER, aliases: [Germany, Germans, Германцы], colour: "#c48f7c", provinces: 5}
  - {id: britannia, names: {en: Britannia, bg: Британия, ru: Британия}, tag: BRI, aliases: [Britain, Britons, Бритты], colour: "#7fa6d6", provinces: 5}
  - {id: armenia, names: {en: Armenia, bg: Армения, ru: Армения}, tag: ARM, colour: "#5fb596", provinces: 5}
  - {id: dacia, names: {en: Dacia, bg: Дакия, ru: Дакия}, tag: DAC, aliases: [Даки], colour: "#c2b25c", provinces: 5}
  - {id: greeks, names: {en: Greek Cities, bg: Гръцки полиси, ru: Греческие полисы}, tag: GRE, aliases: [Greece, Греция, Греки, Гърция], colour: "#f2e29a", provinces: 5}
  - {id: numidia, names: {en: Numidia, bg: Нумидия, ru: Нумидия}, tag: NUM, colour: "#b99a78", provinces: 5}
  - {id: scythia, names: {en: Scythia, bg: Скития, ru: Скифия}, tag: SCY, aliases: [Скифы], colour: "#f0a050", provinces: 5}
  - {id: spain, names: {en: Spain, bg: Испания, ru: Испания}, tag: SPA, aliases: [Iberia, Иберия], colour: "#d9b44a", provinces: 5}
  - {id: thrace, names: {en: Thrace, bg: Тракия, ru: Фракия}, tag: THR, colour: "#7fd0c8", provinces: 5}

provinces:
  - {id: 1, names: {en: Sardinia, bg: Сардиния, ru: Сардиния}, owner: carthage, sites: [[9.05,39.35], [9,40.6]]}
  - {id: 2, names: {en: Corsica, bg: Корсика, ru: Корсика}, owner: senate, sites: [[9.35,42.1]]}
  - {id: 3, names: {en: Arvernia, bg: Арверния, ru: Арверния}, owner: gaul, sites: [[3.1,45.7], [2.7,43.6], [2,44.6], [3.8,44.6]]}
  - {id: 4, names: {en: Massilia, bg: Масилия, ru: Массилия}, owner: gaul, sites: [[5.4,43.4], [5.3,45.2], [6.4,44.2], [6.2,45.6]]}
  - {id: 5, names: {en: Liguria, bg: Лигурия, ru: Лигурия}, owner: julii, sites: [[8.9,44.52], [7.6,44.3], [7.6,45.1], [7.4,45.6], [9.6,44.55]]}
  - {id: 6, names: {en: Venetia, bg: Венеция, ru: Венетия}, owner: julii, sites: [[11.88,45.45], [12.9,46], [11.4,46]]}
  - {id: 7, names: {en: Insubria, bg: Инсубрия, ru: Инсубрия}, owner: julii, sites: [[9.19,45.46], [8.3,45.8], [10.2,45.7], [10.3,45.2]]}
  - {id: 8, names: {en: Etruria, bg: Етрурия, ru: Этрурия}, owner: julii, capital: true, sites: [[11.75,43.4], [10.6,43.7], [11.3,42.7]]}
  - {id: 9, names: {en: Aemilia, bg: Емилия, ru: Эмилия}, owner: julii, sites: [[11.34,44.5], [12.3,44.1], [10.6,44.65], [11.9,44.75]]}
  - {id: 10, names: {en: Umbria, bg: Умбрия, ru: Умбрия}, owner: senate, sites: [[12.65,42.85], [12.5,43.4], [12.2,42.65]]}
  - {id: 11, names: {en: Picenum, bg: Пиценум, ru: Пицен}, owner: senate, sites: [[13.45,43.5], [13.6,42.9], [13.05,43.7]]}
  - {id: 12, names: {en: Roma, bg: Рим, ru: Рим}, owner: senate, capital: true, sites: [[12.5,41.9], [13.1,41.5], [12,42.15]]}
  - {id: 13, names: {en: Corfinium, bg: Корфиниум, ru: Корфиний}, owner: senate, sites: [[13.84,42.12], [13.4,42.25], [14.4,42.15]]}
  - {id: 14, names: {en: Samnium, bg: Самниум, ru: Самний}, owner: scipii, sites: [[14.75,41.4], [15.05,41.8], [15.25,41.05]]}
  - {id: 15, names: {en: Capua, bg: Капуа, ru: Капуя}, owner: scipii, capital: true, sites: [[14.22,41.08], [13.8,41.35], [14.8,40.7]]}
  - {id: 16, names: {en: Apulia, bg: Апулия, ru: Апулия}, owner: brutii, sites: [[15.65,41.5], [16.2,41.1], [16.6,41.1]]}
  - {id: 17, names: {en: Tarentum, bg: Тарент, ru: Тарент}, owner: brutii, capital: true, sites: [[17.28,40.52], [18,40.3], [16.6,40.4], [17.2,40.75]]}
  - {id: 18, names: {en: Lucania, bg: Лукания, ru: Лукания}, owner: scipii, sites: [[15.1,40.4], [15.8,40.5], [15.85,40.05]]}
  - {id: 19, names: {en: Bruttium, bg: Брутиум, ru: Бруттий}, owner: brutii, sites: [[17.02,39.1], [16.35,39.7], [16,38.3]]}
  - {id: 20, names: {en: Messana, bg: Месана, ru: Мессана}, owner: scipii, sites: [[15.42,38.15], [14.4,37.85], [14.9,37.75]]}
  - {id: 21, names: {en: Syracusae, bg: Сиракуза, ru: Сиракузы}, owner: scipii, sites: [[15.18,37.07], [14.2,37.25]]}
  - {id: 22, names: {en: Lilybaeum, bg: Лилибей, ru: Лилибей}, owner: carthage, sites: [[12.55,37.8], [13.4,37.85], [13.4,37.45]]}
  - {id: 23, names: {en: Judaea, bg: Юдея, ru: Иудея}, owner: egypt, sites: [[35.2,31.78], [33.7,30], [35.7,30.3]]}
  - {id: 24, names: {en: Thebais, bg: Тиваида, ru: Фиваида}, owner: egypt, sites: [[32.64,25.7], [31,26.6], [33.6,26.3], [29.7,27.2]]}
  - {id: 25, names: {en: Memphis, bg: Мемфис, ru: Мемфис}, owner: egypt, sites: [[31.25,29.85], [31.7,30.8], [31,28.5], [32.4,30.3], [32,28.7]]}
  - {id: 26, names: {en: Alexandria, bg: Александрия, ru: Александрия}, owner: egypt, capital: true, sites: [[29.92,31.1], [27,30.6], [28.8,30], [28.9,28.7]]}
  - {id: 27, names: {en: Cyrenaica, bg: Киренаика, ru: Киренаика}, owner: egypt, sites: [[21.85,32.7], [23.8,31.3], [20.3,30.4]]}
  - {id: 28, names: {en: Tripolitania, bg: Триполитания, ru: Триполитания}, owner: carthage, sites: [[14.25,32.55], [11.8,32.4], [17.3,30.4], [14.5,31.4]]}
  - {id: 29, names: {en: Byzacena, bg: Бизацена, ru: Бизацена}, owner: carthage, sites: [[10.55,35.7], [9.6,35.2], [10,34.3], [10.3,33.3]]}
  - {id: 30, names: {en: Carthago, bg: Картаген, ru: Карфаген}, owner: carthage, capital: true, sites: [[10.2,36.85], [8.9,36.6], [10.2,36.3]]}
  - {id: 31, names: {en: Cirta, bg: Цирта, ru: Цирта}, owner: numidia, capital: true, sites: [[6.6,36.37], [4.6,36.3], [7.6,36.6]]}
  - {id: 32, names: {en: Iol, bg: Иол, ru: Иол}, owner: numidia, sites: [[2.2,36.5], [0.2,35.5], [2.6,35.4], [-1,34.8]]}
  - {id: 33, names: {en: Theveste, bg: Тевесте, ru: Тевеста}, owner: numidia, sites: [[8.1,35.4], [6.3,35.3], [8.2,34.9]]}
  - {id: 34, names: {en: Gaetulia, bg: Гетулия, ru: Гетулия}, owner: numidia, sites: [[5.7,34.2], [8.2,33.7], [7,33.9], [3,34], [0.6,33.6]]}
  - {id: 35, names: {en: Mauretania, bg: Мавритания, ru: Мавретания}, owner: numidia, sites: [[-5.75,35.6], [-3.2,34.2], [-6.6,33.4]]}
  - {id: 36, names: {en: Baetica, bg: Бетика, ru: Бетика}, owner: spain, sites: [[-4.78,37.88], [-6.1,37.1], [-2.9,37.4]]}
  - {id: 37, names: {en: Lusitania, bg: Лузитания, ru: Лузитания}, owner: spain, sites: [[-9.05,38.85], [-7.9,37.9], [-6.5,39.3], [-7.8,40.2]]}
  - {id: 38, names: {en: Gallaecia, bg: Галеция, ru: Галлеция}, owner: spain, sites: [[-7.56,43], [-8,41.7], [-5.5,42.6]]}
  - {id: 39, names: {en: Celtiberia, bg: Келтиберия, ru: Кельтиберия}, owner: spain, capital: true, sites: [[-2.45,41.8], [-4.4,40.6], [-3.2,42.8], [-3.2,39.5]]}
  - {id: 40, names: {en: Tarraco, bg: Тарако, ru: Тарракон}, owner: spain, sites: [[1.2,41.22], [-0.6,39.6], [-1.3,38.2], [2.3,42], [-0.2,42], [3,39.6]]}
  - {id: 41, names: {en: Aquitania, bg: Аквитания, ru: Аквитания}, owner: gaul, sites: [[-0.58,44.84], [0.2,43.5], [0.4,46.1], [-1,43.6]]}
  - {id: 42, names: {en: Armorica, bg: Арморика, ru: Арморика}, owner: gaul, sites: [[-2.75,47.75], [-0.3,48.5], [0.6,47.5]]}
  - {id: 43, names: {en: Alesia, bg: Алезия, ru: Алезия}, owner: gaul, capital: true, sites: [[4.5,47.54], [2.8,48], [6.3,47.4], [7.2,46.9], [5,48.4]]}
  - {id: 44, names: {en: Belgica, bg: Белгика, ru: Белгика}, owner: britannia, sites: [[2.3,49.9], [4.6,50.5], [5.3,49.6]]}
  - {id: 45, names: {en: Londinium, bg: Лондиниум, ru: Лондиний}, owner: britannia, capital: true, sites: [[-0.1,51.52], [0.6,52.5], [-1.3,51.3], [-1.2,52.4]]}
  - {id: 46, names: {en: Cambria, bg: Камбрия, ru: Камбрия}, owner: britannia, sites: [[-3.6,52.1], [-3.9,50.7], [-3.4,52.9], [-2.8,51.1]]}
  - {id: 47, names: {en: Brigantia, bg: Бригантия, ru: Бригантия}, owner: britannia, sites: [[-1.08,53.96], [-2.6,54.2], [-2.8,55.4], [-4.5,55.1]]}
  - {id: 48, names: {en: Hibernia, bg: Хиберния, ru: Гиберния}, owner: britannia, sites: [[-6.6,53.58], [-8.5,52.5], [-6.6,54.7]]}
  - {id: 49, names: {en: Frisia, bg: Фризия, ru: Фризия}, owner: germania, sites: [[6.2,52.9], [5.6,51.9], [8.5,52.5]]}
  - {id: 50, names: {en: Cimbria, bg: Кимбрия, ru: Кимврия}, owner: germania, sites: [[10.1,54], [9.5,56.2], [11.8,55.5], [12,53.6], [10.3,55.3]]}
  - {id: 51, names: {en: Chattia, bg: Хатия, ru: Хаттия}, owner: germania, capital: true, sites: [[9.3,51.15], [7.8,50.2], [9,48.8], [11,50.7]]}
  - {id: 52, names: {en: Boiohaemum, bg: Бохемия, ru: Богемия}, owner: germania, sites: [[14.4,49.97], [12.5,49.4], [16.8,49.5]]}
  - {id: 53, names: {en: Suebia, bg: Свебия, ru: Свебия}, owner: germania, sites: [[14,52.4], [17.6,53.4], [17.5,51.5], [20,52.6]]}
  - {id: 54, names: {en: Neuria, bg: Неврида, ru: Невриида}, owner: scythia, sites: [[30.5,50.4], [26.5,51], [23.3,51.5], [33,51]]}
  - {id: 55, names: {en: Olbia, bg: Олбия, ru: Ольвия}, owner: scythia, capital: true, sites: [[31.85,46.8], [30.6,48], [34.3,47.7]]}
  - {id: 56, names: {en: Taurica, bg: Таврика, ru: Таврика}, owner: scythia, sites: [[34.1,44.97], [35.6,45.2], [33.8,45.6]]}
  - {id: 57, names: {en: Tanais, bg: Танаис, ru: Танаис}, owner: scythia, sites: [[39.35,47.3], [37.5,49.5], [42.5,48.8], [46,48]]}
  - {id: 58, names: {en: Maeotia, bg: Меотида, ru: Меотида}, owner: scythia, sites: [[38.8,45.2], [42.5,44.7], [46,44.2]]}
  - {id: 59, names: {en: Dahae, bg: Дахи, ru: Дахи}, owner: parthia, sites: [[56,40.3], [52.5,43.2], [58.5,41.2], [54.8,42.3]]}
  - {id: 60, names: {en: Parthyene, bg: Партиена, ru: Парфиена}, owner: parthia, capital: true, sites: [[58.2,37.95], [58.5,35.8], [60.5,36.8]]}
  - {id: 61, names: {en: Hyrcania, bg: Хиркания, ru: Гиркания}, owner: parthia, sites: [[54.4,36.8], [52,35.9], [55,35.3]]}
  - {id: 62, names: {en: Persis, bg: Персида, ru: Персида}, owner: parthia, sites: [[52.9,29.93], [49.4,31.6], [52,32], [55.3,28.8]]}
  - {id: 63, names: {en: Media, bg: Мидия, ru: Мидия}, owner: parthia, sites: [[48.5,34.8], [50.8,34], [47.3,33.9], [46.4,35.2]]}
  - {id: 64, names: {en: Atropatene, bg: Атропатена, ru: Атропатена}, owner: armenia, sites: [[46.2,37.1], [48.4,37.6], [47.3,38.5]]}
  - {id: 65, names: {en: Albania, bg: Албания, ru: Албания}, owner: armenia, sites: [[47.8,40.9], [48.5,39.9], [46.7,41.9]]}
  - {id: 66, names: {en: Colchis, bg: Колхида, ru: Колхида}, owner: armenia, sites: [[41.8,42.15], [44.3,42], [40.9,43.2]]}
  - {id: 67, names: {en: Artaxata, bg: Артаксата, ru: Артаксата}, owner: armenia, capital: true, sites: [[44.55,39.9], [42.4,40.3], [43.5,38.6]]}
  - {id: 68, names: {en: Sophene, bg: Софена, ru: Софена}, owner: armenia, sites: [[39.7,38.4], [41.6,38], [40.4,39.5]]}
  - {id: 69, names: {en: Babylonia, bg: Вавилония, ru: Вавилония}, owner: seleucids, sites: [[44.42,32.54], [46.5,31.2], [44.5,33.9]]}
  - {id: 70, names: {en: Assyria, bg: Асирия, ru: Ассирия}, owner: seleucids, sites: [[43.15,36.36], [40.3,36.3], [41.7,34.8]]}
  - {id: 71, names: {en: Antiochia, bg: Антиохия, ru: Антиохия}, owner: seleucids, capital: true, sites: [[36.2,36.2], [38,36.7], [38.3,35.2]]}
  - {id: 72, names: {en: Phoenicia, bg: Финикия, ru: Финикия}, owner: seleucids, sites: [[35.3,33.27], [36.2,34.4], [37,33.3]]}
  - {id: 73, names: {en: Cilicia, bg: Киликия, ru: Киликия}, owner: seleucids, sites: [[34.9,36.95], [32.8,36.9], [36.4,37.6], [31.7,37.4]]}
  - {id: 74, names: {en: Cyprus, bg: Кипър, ru: Кипр}, owner: null, sites: [[33.55,35.1]]}
  - {id: 75, names: {en: Cappadocia, bg: Кападокия, ru: Каппадокия}, owner: pontus, sites: [[35.48,38.72], [37.2,38.3], [34.1,38.2]]}
  - {id: 76, names: {en: Amaseia, bg: Амасия, ru: Амасия}, owner: pontus, capital: true, sites: [[35.83,40.65], [37.6,40.3], [39.5,40.7]]}
  - {id: 77, names: {en: Sinope, bg: Синоп, ru: Синопа}, owner: pontus, sites: [[35,41.9], [33.2,41.3]]}
  - {id: 78, names: {en: Galatia, bg: Галатия, ru: Галатия}, owner: pontus, sites: [[32.86,39.93], [31.3,38.9], [33.9,39.7]]}
  - {id: 79, names: {en: Bithynia, bg: Витиния, ru: Вифиния}, owner: pontus, sites: [[29.95,40.8], [31.3,40.7], [29.3,40], [29.3,41.05]]}
  - {id: 80, names: {en: Pergamum, bg: Пергам, ru: Пергам}, owner: greeks, sites: [[27.18,39.13], [26.9,39.95], [28.8,38.9]]}
  - {id: 81, names: {en: Ionia, bg: Йония, ru: Иония}, owner: greeks, sites: [[27.4,37.9], [28.4,37.2], [29.9,36.9], [28,36.2]]}
  - {id: 82, names: {en: Creta, bg: Крит, ru: Крит}, owner: greeks, sites: [[25.1,35.2], [23.9,35.35]]}
  - {id: 83, names: {en: Sparta, bg: Спарта, ru: Спарта}, owner: greeks, capital: true, sites: [[22.43,37.08], [21.8,37.8], [22.61,37.71]]}
  - {id: 84, names: {en: Athenae, bg: Атина, ru: Афины}, owner: greeks, sites: [[23.73,38.03], [23.2,38.35], [23.8,38.55], [22.8,38.55], [23.71,38.03]]}
  - {id: 85, names: {en: Aetolia, bg: Етолия, ru: Этолия}, owner: macedon, sites: [[21.6,38.58], [22.1,38.6], [21.1,38.75]]}
  - {id: 86, names: {en: Epirus, bg: Епир, ru: Эпир}, owner: macedon, sites: [[20.8,39.55], [20.2,39.9], [21.1,39.3]]}
  - {id: 87, names: {en: Thessalia, bg: Тесалия, ru: Фессалия}, owner: macedon, sites: [[22.42,39.64], [21.8,39.7], [22.6,39.15]]}
  - {id: 88, names: {en: Pella, bg: Пела, ru: Пелла}, owner: macedon, capital: true, sites: [[22.52,40.76], [21.5,40.6], [23.4,40.5]]}
  - {id: 89, names: {en: Paeonia, bg: Пеония, ru: Пеония}, owner: macedon, sites: [[21.97,41.55], [23.2,41.5], [24,41.15]]}
  - {id: 90, names: {en: Byzantium, bg: Бизантион, ru: Византий}, owner: thrace, sites: [[28.8,41.1], [27.4,41.4], [26.6,40.9], [26.55,40.4]]}
  - {id: 91, names: {en: Odrysia, bg: Одрисия, ru: Одрисия}, owner: thrace, capital: true, sites: [[25.3,42.55], [27,42.4], [25.1,41.6]]}
  - {id: 92, names: {en: Tomis, bg: Томи, ru: Томы}, owner: thrace, sites: [[28.55,44.17], [27,43.6], [28.5,44.9]]}
  - {id: 93, names: {en: Triballia, bg: Трибалия, ru: Трибаллия}, owner: thrace, sites: [[23.5,43.4], [25,43.4], [23.4,42.6]]}
  - {id: 94, names: {en: Dardania, bg: Дардания, ru: Дардания}, owner: thrace, sites: [[21.9,43.3], [21.1,42.5], [22.1,42.4]]}
  - {id: 95, names: {en: Illyria, bg: Илирия, ru: Иллирия}, owner: brutii, sites: [[19.55,40.75], [19.9,41.5], [19.3,42.4]]}
  - {id: 96, names: {en: Dalmatia, bg: Далмация, ru: Далмация}, owner: brutii, sites: [[16.5,43.6], [18,43.1], [17.6,44.1]]}
  - {id: 97, names: {en: Pannonia, bg: Панония, ru: Паннония}, owner: dacia, sites: [[17.6,46.9], [16.6,46.2], [18,45.5], [17.2,47.8]]}
  - {id: 98, names: {en: Liburnia, bg: Либурния, ru: Либурния}, owner: null, sites: [[15.3,44.2], [14,45.3], [15.3,45.4], [16.2,44.8]]}
  - {id: 99, names: {en: Noricum, bg: Норик, ru: Норик}, owner: null, sites: [[14.4,46.75], [14.3,47.8], [12.2,47.4], [10.2,47.2]]}
  - {id: 100, names: {en: Tisia, bg: Тисия, ru: Тисия}, owner: dacia, sites: [[20.3,47.2], [21,48.7], [19.4,48.4], [22.4,47.6]]}
  - {id: 101, names: {en: Singidunum, bg: Сингидун, ru: Сингидун}, owner: dacia, sites: [[20.46,44.8], [19.6,43.8], [20.4,45.7], [21.4,44.5]]}
  - {id: 102, names: {en: Sarmizegetusa, bg: Сармизегетуза, ru: Сармизегетуза}, owner: dacia, capital: true, sites: [[23.3,45.62], [24.6,46.5], [24,44.5], [25.9,44.8]]}
  - {id: 103, names: {en: Bastarnia, bg: Бастарния, ru: Бастарния}, owner: dacia, sites: [[27,47.3], [25,48.9], [28.2,46.2]]}

seas:
  - {id: western-ocean, names: {en: Western Ocean, bg: Западен океан, ru: Западный океан}, sites: [[-4.5,45.2], [-11.5,41], [-8.5,35.3], [-6.3,35.9], [-12,46]]}
  - {id: british-sea, names: {en: British Sea, bg: Британско море, ru: Британское море}, sites: [[-7.5,49.5], [-2,50], [-5,53.6], [-11.5,54], [-7,56.3], [0.5,50.3]]}
  - {id: german-sea, names: {en: German Sea, bg: Германско море, ru: Германское море}, sites: [[3.5,55], [2.5,52], [7,56.5], [10.8,57.8]]}
  - {id: suebian-sea, names: {en: Suebian Sea, bg: Свебско море, ru: Свебское море}, sites: [[17.5,55.5], [12.5,54.7], [11.2,56.4]]}
  - {id: western-mediterranean, names: {en: Western Mediterranean, bg: Западно Средиземно море, ru: Западное Средиземное}, sites: [[5.5,39.5], [-1,36.6], [-4.9,36], [5,42.3], [8.4,38], [7.6,41.5], [8.3,43.4]]}
  - {id: tyrrhenian-sea, names: {en: Tyrrhenian Sea, bg: Тиренско море, ru: Тирренское море}, sites: [[12.3,39.9], [10.2,41.5], [10,43.3], [10.6,38.6], [15,38.9], [12.3,38.6]]}
  - {id: central-mediterranean, names: {en: Central Mediterranean, bg: Централно Средиземно море, ru: Среднее Средиземное}, sites: [[17.5,35.7], [12,36.6], [16.2,37.6], [18.5,39.2], [21.3,36.5], [19,32], [12,34.3], [21.5,34], [22,38.25]]}
  - {id: adriatic-sea, names: {en: Adriatic Sea, bg: Адриатическо море, ru: Адриатическое море}, sites: [[15.4,42.9], [13.2,44.7], [18.5,41.2]]}
  - {id: aegean-sea, names: {en: Aegean Sea, bg: Егейско море, ru: Эгейское море}, sites: [[25.2,36.9], [25.1,38.5], [24,36.6], [26.3,36.3], [24,40], [28,40.75]]}
  - {id: eastern-mediterranean, names: {en: Eastern Mediterranean, bg: Източно Средиземно море, ru: Восточное Средиземное}, sites: [[30,33.5], [25,33.5], [29.3,35.5], [34.5,34]]}
  - {id: pontus-euxinus, names: {en: Pontus Euxinus, bg: Евксински понт, ru: Понт Эвксинский}, sites: [[34,43.2], [29.3,41.7], [39,42.5], [37,46.2], [30.7,45]]}
  - {id: caspian-sea, names: {en: Caspian Sea, bg: Каспийско море, ru: Каспийское море}, inland: true, sites: [[51,39.3], [49.5,44]]}

fillers:
  - {id: libyan-desert, names: {en: Libyan Desert, bg: Либийска пустиня, ru: Ливийская пустыня}, sites: [[15,27.8], [-9,31], [-5,31.3], [-1.5,31.8], [2,32], [5.5,31.8], [8.3,31.6], [11,30.4], [14,29.7], [17,28.3], [19,27.8], [21,28.4], [24,29.2], [27,28.2], [28.5,26], [31,23.5], [34,23]]}
  - {id: arabia, names: {en: Arabia, bg: Арабия, ru: Аравия}, sites: [[42,28], [37.8,31], [39.5,32.8], [41.8,31.8], [44.5,29.7], [47.3,28.5], [36.5,27.8], [50,25], [55,23.5]]}
  - {id: hyperborea, names: {en: Hyperborea, bg: Хиперборея, ru: Гиперборея}, sites: [[35,55.5], [23,54.8], [27,54.3], [31,54], [38,53], [43.5,51.7], [48.5,50.5], [57,50], [14,56.5], [14,58], [8,58.7], [17,59], [61,45], [55,45.8], [58,43.8], [52,47.5]]}
  - {id: caledonia, names: {en: Caledonia, ru: Каледония}, sites: [[-4.4,57.1], [-5.9,56.3]]}
  - {id: ariana, names: {en: Ariana, ru: Ариана}, sites: [[60,31.5], [56.3,32.5], [59.5,28], [62,33.5], [63,40]]}

links:
  - {ends: [2, 8], name: "Ilva"}
  - {ends: [2, 12], name: "Ostia crossing", line: [[9.35, 41.75], [12.2, 41.9]]}
  - {ends: [1, 2], name: "Strait of Taphros"}
  - {ends: [1, 30], name: "Sardinian crossing", line: [[8.75, 39.05], [9.1, 37.05]]}
  - {ends: [22, 30], name: "Strait of Sicily"}
  - {ends: [19, 20], name: "Strait of Messana"}
  - {ends: [18, 20], name: "Aeolian Islands", line: [[15.35, 40.1], [14.8, 38.08]]}
  - {ends: [17, 95], name: "Strait of Hydruntum", line: [[18.25, 40.25], [19.65, 40.95]]}
  - {ends: [16, 96], name: "Diomedean Islands", line: [[16.05, 41.85], [16.7, 43.55]]}
  - {ends: [35, 36], name: "Pillars of Hercules", line: [[-5.55, 35.6], [-5.7, 36.35]]}
  - {ends: [44, 45], name: "Gallic Strait"}
  - {ends: [42, 46], name: "Armorican crossing"}
  - {ends: [46, 48], name: "Hibernian crossing"}
  - {ends: [47, 48], name: "North Channel", line: [[-4.85, 54.95], [-5.95, 54.78]]}
  - {ends: [56, 58], name: "Cimmerian Bosporus", line: [[36.2, 45.25], [37.3, 45.1]]}
  - {ends: [73, 74], name: "Cilician crossing"}
  - {ends: [72, 74], name: "Phoenician crossing"}
  - {ends: [79, 90], name: "Bosporus", line: [[29.5, 41], [28.6, 41.2]]}
  - {ends: [80, 90], name: "Hellespont", line: [[26.75, 40.2], [26.75, 40.72]]}
  - {ends: [81, 82], name: "Carpathos", line: [[27.88, 36.12], [26.1, 35.13]]}
  - {ends: [82, 83], name: "Cythera", line: [[23.7, 35.42], [22.95, 36.65]]}
  - {ends: [27, 82], name: "Libyan crossing", line: [[22.6, 32.65], [24.8, 35.05]]}
  - {ends: [81, 84], name: "Cyclades", line: [[27.45, 37.75], [23.93, 37.88]]}
  - {ends: [83, 85], name: "Rhium", line: [[21.85, 38.15], [21.7, 38.45]]}
  - {ends: [western-ocean, western-mediterranean], name: "Pillars of Hercules", line: [[-6.4, 35.95], [-4.8, 36]]}
  - {ends: [aegean-sea, pontus-euxinus], name: "Bosporus", line: [[28.8, 40.8], [29.3, 41.45]]}
