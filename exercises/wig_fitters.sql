CREATE TABLE fitter (fid int PRIMARY KEY, name text, technique text, apprenticeyr int, dayrate real);
CREATE TABLE wearer (id int PRIMARY KEY, name text, hometown text, worktown text, tel text, headcm real, prescription int);
CREATE TABLE hair (code text PRIMARY KEY, shade text, fibre text, texture text, lengthcm int, pricepg real, bundlecount int);
CREATE TABLE wig (wigid int PRIMARY KEY, madefor int REFERENCES wearer(id), cut text, cap text, base text REFERENCES hair(code), highlight text REFERENCES hair(code), fittedby int REFERENCES fitter(fid), grams real, estimate real, invoiced real, fittedon text);
INSERT INTO fitter VALUES (1,'Walt Ferris','Hand Knotted',1989,260),(2,'June Adair','Wefted',2014,210);
INSERT INTO wearer VALUES (1,'Clare Dunn','Aldwick','Aldwick','555-4001',54.5,0),(2,'Rosa Imber','Burnholt','Aldwick','555-4002',57,1);
INSERT INTO hair VALUES ('H10','Dark Auburn','Human','Wavy',45,6.2,18),('H22','Honey Blonde','Synthetic','Straight',30,1.1,7),('H31','Steel Grey','Yak','Curly',20,3.5,40);
INSERT INTO wig VALUES (1,1,'Long Bob','Full Lace','H22','H31',1,130,900,1040,'2024-01-26'),(2,2,'Pixie','Silk Top','H10','H22',2,70,520,520,'2024-02-09'),(3,1,'Layered','Full Lace','H10','H10',1,190,1600,1500,'2024-04-12');

-- ? Which wigs have a Honey Blonde base? Give the cut and cap.
-- ? Show the cut and the cap type of wigs whose base hair has the shade Honey Blonde.
SELECT T1.cut, T1.cap FROM wig AS T1 JOIN hair AS T2 ON T1.base = T2.code WHERE T2.shade = 'Honey Blonde';

-- ? Which wigs are highlighted in Honey Blonde? Give the cut and cap.
-- ? Show the cut and the cap type of wigs whose highlight hair has the shade Honey Blonde.
SELECT T1.cut, T1.cap FROM wig AS T1 JOIN hair AS T2 ON T1.highlight = T2.code WHERE T2.shade = 'Honey Blonde';

-- ? How long is the Dark Auburn hair, and how much does a gram of it cost?
-- ? Give the length and price per gram for the hair in shade Dark Auburn.
SELECT lengthcm, pricepg FROM hair WHERE shade = 'Dark Auburn';

-- ? For each fibre, give the count of hair codes and the total number of bundles.
-- ? How many kinds of hair are made of each fibre, and what is their summed bundle count? Show the fibre first.
SELECT fibre, count(*), sum(bundlecount) FROM hair GROUP BY fibre;

-- ? Which hair was the base of the most wigs? Show its code, shade and texture.
-- ? Give the code, shade and texture of the hair most frequently chosen as a base.
SELECT T1.code, T1.shade, T1.texture FROM hair AS T1 JOIN wig AS T2 ON T1.code = T2.base GROUP BY T1.code ORDER BY count(*) DESC LIMIT 1;

-- ? Which hair is the base of the heaviest wig? Show its code, shade and texture.
-- ? Give the code, shade and texture of the base hair in the wig that weighs the most grams.
SELECT T1.code, T1.shade, T1.texture FROM hair AS T1 JOIN wig AS T2 ON T1.code = T2.base ORDER BY T2.grams DESC LIMIT 1;

-- ? List the wearer's name and telephone, the estimate and the invoiced amount for wigs invoiced above their estimate.
-- ? Which wigs ended up costing more than estimated? Show wearer name, phone, estimate and amount invoiced.
SELECT T1.name, T1.tel, T2.estimate, T2.invoiced FROM wearer AS T1 JOIN wig AS T2 ON T1.id = T2.madefor WHERE T2.invoiced > T2.estimate;

-- ? How many wigs were made for people who live in Aldwick?
-- ? Count the wigs whose wearer's home town is Aldwick.
SELECT count(*) FROM wig AS T1 JOIN wearer AS T2 ON T1.madefor = T2.id WHERE T2.hometown = 'Aldwick';

-- ? How many wigs were made for people who work in Aldwick?
-- ? Count the wigs whose wearer's work town is Aldwick.
SELECT count(*) FROM wig AS T1 JOIN wearer AS T2 ON T1.madefor = T2.id WHERE T2.worktown = 'Aldwick';

-- ? Find the shades that were used for a highlight but never for a base.
-- ? Which hair shades appear as the highlight of some wig and as the base of none?
SELECT T1.shade FROM hair AS T1 JOIN wig AS T2 ON T1.code = T2.highlight EXCEPT SELECT T1.shade FROM hair AS T1 JOIN wig AS T2 ON T1.code = T2.base;

-- ? What is the total bundle count of the hair that has never been used as a base?
-- ? How many bundles do we have altogether of hair that is the base of no wig?
SELECT sum(bundlecount) FROM hair WHERE code NOT IN (SELECT base FROM wig);

-- ? Which fitters have fitted both Full Lace and Silk Top caps? Give the name and technique.
-- ? List names and techniques of those who fitted a wig with a Full Lace cap and one with a Silk Top cap.
SELECT T1.name, T1.technique FROM fitter AS T1 JOIN wig AS T2 ON T1.fid = T2.fittedby WHERE T2.cap = 'Full Lace' INTERSECT SELECT T1.name, T1.technique FROM fitter AS T1 JOIN wig AS T2 ON T1.fid = T2.fittedby WHERE T2.cap = 'Silk Top';

-- ? Which different fitters have fitted Full Lace or Silk Top caps? Give the name and technique.
-- ? List the distinct names and techniques of those who fitted a wig with either a Full Lace or a Silk Top cap.
SELECT DISTINCT T1.name, T1.technique FROM fitter AS T1 JOIN wig AS T2 ON T1.fid = T2.fittedby WHERE T2.cap = 'Full Lace' OR T2.cap = 'Silk Top';

-- ? How much was invoiced in total to wearers with a prescription for wigs fitted after 2024-01-31?
-- ? Sum the invoiced amounts of wigs with a fitting date later than 2024-01-31 whose wearer has a prescription.
SELECT sum(T1.invoiced) FROM wig AS T1 JOIN wearer AS T2 ON T1.madefor = T2.id WHERE T2.prescription = 1 AND T1.fittedon > '2024-01-31';

-- ? For each cut, how much does a wig weigh on average and what is the lowest estimate?
-- ? Show every cut with its mean grams and minimum estimate.
SELECT cut, avg(grams), min(estimate) FROM wig GROUP BY cut;

-- ? Show the cut, the wearer's name, the fitter's name and the base shade of every wig, latest fitted first.
-- ? In descending order of fitting date, list each wig's cut, who it was made for, who fitted it and the shade of its base.
SELECT T1.cut, T2.name, T3.name, T4.shade FROM wig AS T1 JOIN wearer AS T2 ON T1.madefor = T2.id JOIN fitter AS T3 ON T1.fittedby = T3.fid JOIN hair AS T4 ON T1.base = T4.code ORDER BY T1.fittedon DESC;

-- ? What are the cuts and caps of the wigs made for the wearer with the biggest head?
-- ? List the cut and cap of each wig belonging to the person whose head measures the most centimetres.
SELECT cut, cap FROM wig WHERE madefor = (SELECT id FROM wearer ORDER BY headcm DESC LIMIT 1);

-- ? Which shade is cheapest among hair that is at least 25 cm long and not Straight?
-- ? Leaving out the Straight texture, give the shade of the lowest priced hair whose length is 25 or more.
SELECT shade FROM hair WHERE lengthcm >= 25 AND texture != 'Straight' ORDER BY pricepg ASC LIMIT 1;

-- ? Find the ids and names of wearers who have at least 2 Full Lace wigs.
-- ? Who has had 2 or more wigs made with a Full Lace cap? Show id and name.
SELECT T1.id, T1.name FROM wearer AS T1 JOIN wig AS T2 ON T1.id = T2.madefor WHERE T2.cap = 'Full Lace' GROUP BY T1.id HAVING count(*) >= 2;

-- ? Find the ids and names of wearers who have no Full Lace wigs.
-- ? Who has never had a wig made with a Full Lace cap? Show id and name.
SELECT id, name FROM wearer WHERE id NOT IN (SELECT madefor FROM wig WHERE cap = 'Full Lace');

-- ? Which different fibres were the base of wigs that Walt Ferris fitted?
-- ? List the distinct fibres of the base hair on wigs fitted by Walt Ferris.
SELECT DISTINCT T1.fibre FROM hair AS T1 JOIN wig AS T2 ON T1.code = T2.base JOIN fitter AS T3 ON T2.fittedby = T3.fid WHERE T3.name = 'Walt Ferris';

-- ? Who was apprenticed first, and what does he or she charge per day?
-- ? Give the name and day rate of the wig fitter with the earliest apprentice year.
SELECT name, dayrate FROM fitter ORDER BY apprenticeyr ASC LIMIT 1;

-- ? Show each fitter's id and name with the number of wigs fitted and the total invoiced, highest total first.
-- ? For every fitter list id, name, count of wigs and sum invoiced. Sort by that sum descending.
SELECT T1.fid, T1.name, count(*), sum(T2.invoiced) FROM fitter AS T1 JOIN wig AS T2 ON T1.fid = T2.fittedby GROUP BY T1.fid ORDER BY sum(T2.invoiced) DESC;

-- ? How many wigs lighter than 200 grams use the same hair for the base and the highlight?
-- ? Count the wigs weighing under 200 grams whose highlight matches their base.
SELECT count(*) FROM wig WHERE grams < 200 AND base = highlight;

-- ? Which hair is longer than all Synthetic hair? List shade and fibre.
-- ? Give the shade and fibre of hair whose length beats the maximum length of the Synthetic fibre.
SELECT shade, fibre FROM hair WHERE lengthcm > (SELECT max(lengthcm) FROM hair WHERE fibre = 'Synthetic');

-- ? Which caps have an average invoiced amount of more than 1000?
-- ? List the cap types whose wigs were invoiced at over 1000 on average.
SELECT cap FROM wig GROUP BY cap HAVING avg(invoiced) > 1000;

-- ? What is the most popular base texture among wearers without a prescription?
-- ? For wigs made for people who have no prescription, which texture of base hair occurs most?
SELECT T1.texture FROM hair AS T1 JOIN wig AS T2 ON T1.code = T2.base JOIN wearer AS T3 ON T2.madefor = T3.id WHERE T3.prescription = 0 GROUP BY T1.texture ORDER BY count(*) DESC LIMIT 1;

-- ? List all the towns where wearers live or work.
-- ? What towns appear as a wearer's home town or work town?
SELECT hometown FROM wearer UNION SELECT worktown FROM wearer;

-- ? What is the average estimate for cuts containing the word Bob done by fitters with the Hand Knotted technique?
-- ? Find the mean estimate of wigs whose cut includes "Bob" and whose fitter's technique is Hand Knotted.
SELECT avg(T1.estimate) FROM wig AS T1 JOIN fitter AS T2 ON T1.fittedby = T2.fid WHERE T1.cut LIKE '%Bob%' AND T2.technique = 'Hand Knotted';

-- ? Which fitters have worked for more than 3 different wearers?
-- ? Name the fitters whose wigs were made for over 3 distinct people.
SELECT T1.name FROM fitter AS T1 JOIN wig AS T2 ON T1.fid = T2.fittedby GROUP BY T1.fid HAVING count(DISTINCT T2.madefor) > 3;

-- ? Whose wig had the largest invoice, and when was it fitted?
-- ? Give the wearer name and fitting date of the wig with the highest invoiced amount.
SELECT T1.name, T2.fittedon FROM wearer AS T1 JOIN wig AS T2 ON T1.id = T2.madefor ORDER BY T2.invoiced DESC LIMIT 1;

-- ? What was the largest invoice for a wig made for Clare Dunn?
-- ? Give the highest invoiced amount among Clare Dunn's wigs.
SELECT max(T2.invoiced) FROM wearer AS T1 JOIN wig AS T2 ON T1.id = T2.madefor WHERE T1.name = 'Clare Dunn';

-- ? List the codes of hair with fewer than 10 bundles or that is the base of more than 5 wigs.
-- ? Which hair codes either have a bundle count under 10 or were the base on over 5 wigs?
SELECT code FROM hair WHERE bundlecount < 10 UNION SELECT base FROM wig GROUP BY base HAVING count(*) > 5;
