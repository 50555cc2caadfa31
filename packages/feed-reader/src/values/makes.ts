const MAKES = `
  Abarth, Acura, Alfa Romeo, Alpine, AMC, Aston Martin, Audi, Austin, Bentley, BMW, Bugatti, Buick,
  BYD, Cadillac, Chery, Chevrolet, Chevy, Chrysler, Citroen, Cupra, Dacia, Daewoo, Daihatsu, Datsun,
  Dodge, Ducati, Ferrari, Fiat, Fisker, Ford, Freightliner, Geely, Genesis, GMC, GWM,
  Harley-Davidson, Haval, Hino, Holden, Honda, Hummer, Hyundai, Infiniti, Isuzu, Iveco, Jaguar, Jeep,
  Kawasaki, Kenworth, Kia, Lada, Lamborghini, Lancia, Land Rover, LDV, Lexus, Lincoln, Lotus, Lucid,
  Mahindra, Maruti, Maserati, Maybach, Mazda, McLaren, Mercedes, Mercedes-Benz, Mercury, MG, Mini,
  Mitsubishi, Nissan, Oldsmobile, Opel, Peterbilt, Peugeot, Plymouth, Polestar, Pontiac, Porsche,
  Ram, Range Rover, Renault, Rivian, Rolls-Royce, Rover, Saab, Saturn, Scion, Seat, Skoda, Smart,
  SsangYong, Studebaker, Subaru, Suzuki, Tata, Tesla, Toyota, Triumph, Vauxhall, VinFast,
  Volkswagen, Volvo, VW, Yamaha`;

const LONGEST_MAKE = 20;
const LONGEST_NAME = 80;
const VEHICLE_NAME = /^(?:[\w-]{3,10} )?((?:19|20)\d\d) (\S+) (\S+)/;

const plain = (name: string) =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\s-]/gu, '');

const KNOWN = new Set(MAKES.split(',').map(plain));

/** These are enough to tell a column of makes. A vehicle of any other make is read all the same. */
export function isMake(text: string): boolean {
  return text.length <= LONGEST_MAKE && KNOWN.has(plain(text));
}

/** The year and make of "2019 Honda Civic" or "Used 2019 Land Rover Defender". */
export function splitVehicleName(text: string): { year: number; make: string } | null {
  const [, year, first = '', second = ''] = VEHICLE_NAME.exec(text) ?? [];
  const make = [`${first} ${second}`, first].find(isMake);
  return make ? { year: Number(year), make } : null;
}

export function isVehicleName(text: string): boolean {
  return splitVehicleName(text) !== null;
}

/** A vehicle's name, and not a description that starts with it. */
export function isShortName(text: string): boolean {
  return text.length <= LONGEST_NAME && isVehicleName(text);
}
