// One car a line, as text because prettier would spread 54 objects over 750 lines. The columns:
// year|make|model|trim|body style|price|miles|exterior|interior|engine|transmission|drive train

export const LOT_TABLE = `
2022|Mazda|CX-5|Premium|SUV|26900|28410|Red|Black|2.5L I4|6AT|AWD
2021|Ford|F-150|XLT|Pickup|36450|44120|Blue|Gray|2.7L Turbo V6|10AT|4WD
2023|Honda|Accord|EX|Sedan|26250|18730|White|Black|1.5L Turbo I4|CVT|FWD
2020|Ford|Mustang|GT|Coupe|32900|31560|Orange|Black|5.0L V8|6MT|RWD
2022|Subaru|Outback|Limited|Wagon|27800|35240|Green|Beige|2.5L H4|CVT|AWD
2019|Volkswagen|Golf GTI|SE|Hatchback|21400|52880|Red|Black|2.0L Turbo I4|6MT|FWD
2021|Toyota|Sienna|XLE|Minivan|37900|49305|Silver|Gray|2.5L I4 Hybrid|CVT|FWD
2021|Tesla|Model 3|Long Range|Sedan|25900|41770|Blue|White|Dual Electric Motors|1AT|AWD
2020|Jeep|Grand Cherokee|Limited|SUV|23450|58930|Black|Beige|3.6L V6|8AT|4WD
2019|Toyota|Tacoma|TRD Off-Road|Pickup|31200|67415|Sand|Black|3.5L V6|6AT|4WD
2018|Toyota|Camry|SE|Sedan|17650|84260|Burgundy|Gray|2.5L I4|8AT|FWD
2022|Toyota|RAV4|XLE|SUV|30400|33085|Teal|Black|2.5L I4 Hybrid|CVT|AWD
2016|Honda|Fit|EX|Hatchback|11900|96540|Yellow|Black|1.5L I4|CVT|FWD
2021|BMW|3 Series|330i xDrive|Sedan|28750|36190|Gray|Brown|2.0L Turbo I4|8AT|AWD
2019|Porsche|718 Cayman|S|Coupe||19820|Yellow|Black|2.5L Turbo H4|7DCT|RWD
2022|Kia|Telluride|SX|SUV|36800|39660|Green|Brown|3.8L V6|8AT|AWD
2020|Ram|1500|Laramie|Pickup|35900|61275|White|Black|3.0L V6 Diesel|8AT|4WD
2020|Volvo|V60|T5 Momentum|Wagon|25300|46950|Navy|Beige|2.0L Turbo I4|8AT|FWD
2015|Toyota|Corolla|LE|Sedan|10450|118340|Silver|Gray|1.8L I4|CVT|FWD
2019|Honda|Odyssey|EX-L|Minivan|24600|72810|Burgundy|Beige|3.5L V6|9AT|FWD
2021|Honda|CR-V|EX|SUV|24350|42505|Blue|Gray|1.5L Turbo I4|CVT|AWD
2020|Chevrolet|Bolt EV|LT|Hatchback|14900|37120|White|Gray|Electric Motor|1AT|FWD
2017|Ford|Escape|SE|SUV|11250|102690|Bronze|Black|1.5L Turbo I4|6AT|FWD
2022|Hyundai|Elantra|SEL|Sedan|18300|30470|Black|Gray|2.0L I4|CVT|FWD
2021|Chevrolet|Silverado 1500|LT|Pickup|34750|48835|Red|Black|5.3L V8|8AT|4WD
2022|Mazda|Mazda3|Preferred|Hatchback|21950|24360|Gray|Black|2.5L I4|6AT|FWD
2021|Audi|Q5|Premium Plus|SUV|29600|38915|White|Brown|2.0L Turbo I4|7DCT|AWD
2023|Subaru|BRZ|Limited|Coupe|28400|12240|Blue|Black|2.4L H4|6MT|RWD
2020|Lexus|ES|350|Sedan|30950|40580|Sand|Beige|3.5L V6|8AT|FWD
2023|Hyundai|Tucson|SEL|SUV|24800|21095|Orange|Gray|2.5L I4|8AT|AWD
`;

export const GROUP_TABLES = [
  `
2022|Toyota|Highlander|XLE|SUV|35400|37720|Navy|Gray|3.5L V6|8AT|AWD
2021|Honda|Civic|Sport|Sedan|20900|34150|Red|Black|2.0L I4|CVT|FWD
2022|Chrysler|Pacifica|Touring L|Minivan|24700|51630|White|Black|3.6L V6|9AT|FWD
2020|Kia|Soul|GT-Line|Hatchback|14200|63480|Green|Black|2.0L I4|CVT|FWD
`,
  `
2021|GMC|Sierra 1500|SLT|Pickup|40900|45260|Black|Brown|5.3L V8|10AT|4WD
2022|Ford|Maverick|XLT|Pickup|24950|27895|Orange|Gray|2.5L I4 Hybrid|CVT|FWD
2019|Toyota|4Runner|SR5|SUV|31800|70340|Sand|Black|4.0L V6|5AT|4WD
2021|Nissan|Frontier|SV|Pickup|25600|43015|Blue|Gray|3.8L V6|9AT|4WD
`,
  `
2021|Mercedes-Benz|C-Class|C 300|Sedan|27900|32570|Silver|Black|2.0L Turbo I4|9AT|RWD
2022|BMW|4 Series|430i|Coupe|34500|23905|Green|Brown|2.0L Turbo I4|8AT|RWD
2021|Audi|A4 allroad|Premium Plus|Wagon|31700|39440|Bronze|Black|2.0L Turbo I4|7DCT|AWD
2022|Genesis|GV70|2.5T|SUV|35200|29180|Burgundy|Beige|2.5L Turbo I4|8AT|AWD
`,
];

export const FEED_TABLE = `
2022|Nissan|Rogue|SV|SUV|21700|36825|Orange|Black|1.5L Turbo I3|CVT|AWD
2021|Kia|K5|GT-Line|Sedan|21300|40210|Blue|Black|1.6L Turbo I4|8AT|FWD
2020|Ford|Ranger|Lariat|Pickup|28900|50765|Gray|Black|2.3L Turbo I4|10AT|4WD
2019|Toyota|Prius|LE|Hatchback|19400|68930|Teal|Gray|1.8L I4 Hybrid|CVT|FWD
2021|Chevrolet|Camaro|LT1|Coupe|32400|26340|Red|Black|6.2L V8|6MT|RWD
2018|Volkswagen|Golf SportWagen|SE|Wagon|15600|79455|White|Beige|1.8L Turbo I4|6AT|FWD
2023|Kia|Carnival|EX|Minivan|33800|28670|Navy|Gray|3.5L V6|8AT|FWD
2021|Subaru|Forester|Premium|SUV|22900|45980|Bronze|Gray|2.5L H4|CVT|AWD
2017|Chevrolet|Malibu|LT|Sedan|11800|98215|Black|Gray|1.5L Turbo I4|6AT|FWD
2022|Volkswagen|ID.4|Pro S|SUV|23500|25540|Silver|Black|Electric Motor|1AT|RWD
2021|Honda|Ridgeline|RTL|Pickup|29700|47390|Burgundy|Beige|3.5L V6|9AT|AWD
2020|Hyundai|Veloster|Turbo|Hatchback|17900|44705|Yellow|Black|1.6L Turbo I4|7DCT|FWD
`;
