import type { Meaning } from './vocabulary';

const GROSS = '(brutto|ttc|inklmwst|inclbtw|ivain[a-z]+)?';

/** Normalized headings in German, French, Spanish, Italian, Dutch and Portuguese, in that order. */
export const TRANSLATIONS: Partial<Record<Meaning, string>> = {
  vin: 'fahrgestell(nummer|nr)|(numero|no?)(de)?(serie|chassis|bastidor)|bastidor|telaio|chassisnummer|chassi',
  stockNumber:
    '(interne|lager|bestands|gw)(nummer|nr)|(numero|no?)(de|d)?(stock|inventaire)|voorraadnummer',
  ownId: '(fahrzeug|angebots)(nummer|nr|id)|identifiant|referencia|codigo|riferimento|referentie',
  plate: 'kennzeichen|immat(riculation)?|matricula|targa|kenteken|placa',
  title: 'titel|titre|titulo|titolo',
  name: 'fahrzeug|vehicule|vehiculo|veicolo|voertuig|veiculo',
  year: 'baujahr|modelljahr|annee(modele)?|millesime|ano(de|do)?(modelo)?|anno|bouwjaar',
  firstRegistered:
    'erstzulassung|ez|(datede)?miseencirculation|mec|(fecha(de)?)?matriculacion|immatricolazione',
  make: 'marke|hersteller|marque|marca|merk',
  model: 'modell|modele|modelo|modello',
  trim: 'variante|ausfuhrung|finition|acabado|versione|allestimento|uitvoering|versao',
  bodyStyle: 'karosserie(form)?|aufbau|carrosserie|carroceria|carrozzeria',
  driveTrain: 'antrieb|motricite|traccion|trazione|aandrijving',
  interior: 'innenfarbe|couleurinterieure?|coloreinterni|corinterna',
  exterior: '(aussen)?farbe|couleur(exterieure?)?|colore|kleur|cor',
  transmission: 'getriebe(art)?|boite(de)?(vitesses?)?|transmision|cambio|transmissie',
  engine: 'motor|moteur|motorisation|motore',
  fuelType: 'kraftstoff(art)?|carburant|energie|combustible|alimentazione|brandstof|combustivel',
  description: 'beschreibung|descriptif|descripcion|descrizione|omschrijving|descricao',
  specialPrice:
    '(aktions|sonder|angebots)preis|prix(promo|special|reduit|internet|web)|precio(de)?oferta|prezzoscontato|actieprijs|precopromocional',
  price: `((verkaufs|vk|brutto|end)?preis|vk|prix(de)?(vente|demande)?|precio(de|al)?(venta|contado)?|pvp|prezzo(di)?(vendita)?|(verkoop|vraag)?prijs|preco(de)?(venda)?)${GROSS}`,
  currency: 'wahrung|devise|moneda|valuta|moeda',
  odometer:
    '(km|kilometer)stand|laufleistung(km)?|kilometra[gj]e(km)?|kilometros|chilometri|tellerstand|quilometragem',
  photos: '(bild(er)?|imagen(es)?|immagin[ei]|afbeelding(en)?|image[mn]s?)(urls?)?\\d*',
  condition: 'zustand|etat|condicion|condizione|condicao',
  status: 'statut|estado|stato',
  type: 'fahrzeugart|kategorie|categorie|tipo|categoria',
  isSold: 'verkauft|vendu|vendido|venduto|verkocht',
};
