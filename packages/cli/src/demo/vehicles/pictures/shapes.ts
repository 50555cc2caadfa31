import type { BodyStyle } from '../demo-vehicle';

/** A side view in centimeters: x runs from the tail to the nose, and y up from the ground. */
export interface Shape {
  length: number;
  height: number;
  axles: [rear: number, front: number];
  wheelRadius: number;
  /** Heights of the body's lower edge, the side windows' base and the two lamps. */
  sill: number;
  belt: number;
  headlamp: number;
  taillamp: number;
  /** Where the side windows end at the front. */
  cowl: number;
  /** Where each door's rear edge meets the windows, from the back of the car forward. */
  doors: number[];
  outline: string;
  sideWindows: string;
  /** The slivers of windscreen and rear window that show from the side. */
  screens: string;
  roofRail?: string;
  /** Panel gaps other than the doors. */
  seams?: string;
  /** Unpainted plastic around the arches and sills. */
  cladding?: boolean;
  /** A truck's tall, square lamps in place of swept ones. */
  uprightLamps?: boolean;
}

export const SHAPES: Record<BodyStyle, Shape> = {
  Sedan: {
    length: 480,
    height: 146,
    axles: [104, 388],
    wheelRadius: 36,
    sill: 18,
    belt: 99,
    headlamp: 78,
    taillamp: 95,
    cowl: 336,
    doors: [124, 222],
    outline:
      'M24 26Q4 29 2 44L0 62Q0 68 5 73L7 92L4 106Q28 108 54 110C92 128 128 145 200 146C245 147 274 143 296 134L356 103C402 101 444 94 466 83Q476 77 477 64L480 46Q480 32 475 27L478 20L430 18H140Z',
    sideWindows:
      'M90 112C120 130 150 139 200 140C240 141 264 138 284 129L336 99Q200 99 108 105Q96 106 90 112Z',
    screens: 'M286 140L346 102L364 103L300 146ZM56 109L70 111Q98 129 134 140L120 150L48 116Z',
  },
  SUV: {
    length: 465,
    height: 170,
    axles: [94, 372],
    wheelRadius: 39,
    sill: 25,
    belt: 113,
    headlamp: 96,
    taillamp: 112,
    cowl: 326,
    doors: [112, 212],
    outline:
      'M26 32Q5 35 2 50L0 72Q0 78 5 83L6 108Q7 117 14 122L42 154L33 162C90 170 150 171 205 170C245 169 268 166 286 156L346 118C392 116 430 111 450 102Q461 97 462 82L465 56Q465 42 459 36L458 28L420 25H130Z',
    sideWindows:
      'M56 134L76 153Q81 158 92 159C130 163 170 163 205 162C240 161 258 159 274 150L326 113Q200 113 100 120Q70 123 56 134Z',
    screens: 'M276 163L336 117L354 118L292 168ZM10 122L28 124L57 154L38 156Z',
    roofRail: 'M72 166Q78 172 92 173Q170 178 234 173L246 168',
    cladding: true,
  },
  Pickup: {
    length: 570,
    height: 192,
    axles: [122, 474],
    wheelRadius: 44,
    sill: 34,
    belt: 130,
    headlamp: 116,
    taillamp: 124,
    cowl: 418,
    doors: [210, 304],
    outline:
      'M16 46Q2 46 0 54V70L6 73L5 130Q5 137 12 137H192L199 180Q201 191 216 192H330Q364 191 380 180L438 136C480 136 526 133 552 127Q565 124 566 110L567 78L570 74V54Q569 42 560 35L520 34H170L76 38Z',
    sideWindows:
      'M214 140L218 175Q219 182 227 182H328Q354 182 368 172L418 133V127H388L378 131L222 133Q213 133 214 140Z',
    screens: 'M369 187L428 135L446 136L386 192ZM190 140H198L204 179H194Z',
    seams: 'M193 137V36M9 135H191M9 136H191M1 71H66',
    cladding: true,
    uprightLamps: true,
  },
  Hatchback: {
    length: 425,
    height: 148,
    axles: [74, 338],
    wheelRadius: 34,
    sill: 17,
    belt: 97,
    headlamp: 77,
    taillamp: 95,
    cowl: 292,
    doors: [92, 182],
    outline:
      'M18 25Q3 28 1 42L0 60Q0 66 5 71L6 90Q7 100 14 105L42 133L32 141C80 148 130 149 175 148C212 147 234 144 254 134L312 101C354 99 390 93 411 82Q421 76 422 63L425 45Q425 31 420 26L423 19L380 17H110Z',
    sideWindows:
      'M68 113L85 133Q89 138 99 139C125 141 150 142 175 141C206 140 224 138 242 128L292 97Q180 97 96 103Q76 105 68 113Z',
    screens: 'M244 141L302 100L320 101L260 146ZM10 105L28 107L57 133L38 135Z',
  },
  Coupe: {
    length: 460,
    height: 132,
    axles: [96, 368],
    wheelRadius: 36,
    sill: 14,
    belt: 93,
    headlamp: 71,
    taillamp: 89,
    cowl: 300,
    doors: [170],
    outline:
      'M24 24Q5 27 2 42L0 58Q0 64 5 69L7 88L2 102Q18 100 36 102C84 114 124 132 190 132C222 132 242 129 262 121L320 96C376 96 422 88 446 76Q457 70 458 58L460 42Q460 28 454 23L460 16L410 14H136Z',
    sideWindows:
      'M106 106C132 119 158 126 192 126C218 126 234 123 250 116L300 93Q200 92 132 97Q114 99 106 106Z',
    screens: 'M252 127L310 95L328 96L268 132ZM50 104L68 105Q98 118 134 127L124 136L44 110Z',
  },
  Wagon: {
    length: 480,
    height: 150,
    axles: [106, 388],
    wheelRadius: 36,
    sill: 19,
    belt: 100,
    headlamp: 80,
    taillamp: 97,
    cowl: 338,
    doors: [126, 226],
    outline:
      'M24 27Q4 30 2 44L0 62Q0 68 5 73L6 92Q7 102 14 107L44 135L35 142C95 149 160 151 215 150C254 149 278 146 298 136L358 104C402 102 444 96 466 85Q476 79 477 66L480 47Q480 33 475 28L478 21L430 19H140Z',
    sideWindows:
      'M48 113L70 134Q74 138 84 139C130 143 175 144 215 143C248 142 268 140 286 130L338 100Q200 100 62 107Q50 108 48 113Z',
    screens: 'M288 143L348 103L366 104L304 148ZM10 107L26 109L56 135L40 137Z',
    roofRail: 'M76 146Q82 151 96 152Q180 158 244 153L256 148',
  },
  Minivan: {
    length: 510,
    height: 176,
    axles: [108, 412],
    wheelRadius: 37,
    sill: 20,
    belt: 110,
    headlamp: 91,
    taillamp: 108,
    cowl: 386,
    doors: [142, 264],
    outline:
      'M22 28Q4 31 2 46L0 66Q0 72 4 77L5 104Q6 114 10 120L31 160L23 168C90 176 170 177 245 176C290 175 314 171 336 159L412 116C446 113 478 106 496 96Q506 90 507 74L510 50Q510 35 505 30L507 22L460 20H140Z',
    sideWindows:
      'M40 126L55 157Q58 163 68 164C125 168 190 169 245 168C284 167 304 164 322 153L386 115V109Q220 109 50 118Q37 119 40 126Z',
    screens: 'M324 167L401 115L420 116L342 172ZM6 120L22 122L42 160L26 162Z',
    roofRail: 'M70 173Q76 178 90 179Q180 184 262 180L274 175',
    seams: 'M56 109L142 106M56 108L142 105',
  },
};
