CREATE TABLE spice (id int PRIMARY KEY, common_name text, latin_name text, plant_part text, shu int, shelf_mths int);
CREATE TABLE house (house_id int PRIMARY KEY, name text, port text, estd_yr text, staff int);
CREATE TABLE lot (lot_no int PRIMARY KEY, spice int REFERENCES spice(id), grade text, net_kg int, gross_kg int, moisture_pct real, crop_yr text, organic text);
CREATE TABLE deal (deal_id int PRIMARY KEY, lot_no int REFERENCES lot(lot_no), seller int REFERENCES house(house_id), buyer int REFERENCES house(house_id), price int, port text, deal_dt text);
INSERT INTO spice VALUES (1,'Cayenne','Capsicum annuum','Fruit',40000,24),(2,'Clove','Syzygium aromaticum','Flower Bud',0,48),(3,'Tabasco Pepper','Capsicum frutescens','Fruit',45000,18);
INSERT INTO house VALUES (1,'Menon Sons','Kochi','1908',60),(2,'Van Aal','Rotterdam','1955',24),(3,'Coral Traders','Zanzibar','1999',12);
INSERT INTO lot VALUES (1,1,'Extra Bold',900,940,9.5,'2023','T'),(2,2,'Standard',400,425,11,'2022','F'),(3,1,'Standard',1500,1560,10.2,'2024','F');
INSERT INTO deal VALUES (1,1,1,2,5200,'Rotterdam','2024-01-12'),(2,2,3,1,4100,'Kochi','2024-02-27'),(3,3,1,2,6900,'Kochi','2024-06-03');

-- ? Ids of deals whose port is Kochi.
-- ? Which sales were delivered at Kochi? Ids.
SELECT deal_id FROM deal WHERE port = 'Kochi';

-- ? Ids of deals whose seller's port is Kochi.
-- ? Which sales were made by a firm based at Kochi? Ids.
SELECT T1.deal_id FROM deal AS T1 JOIN house AS T2 ON T1.seller = T2.house_id WHERE T2.port = 'Kochi';

-- ? Ids of deals whose buyer's port is Kochi.
-- ? Which sales were made to a firm based at Kochi? Ids.
SELECT T1.deal_id FROM deal AS T1 JOIN house AS T2 ON T1.buyer = T2.house_id WHERE T2.port = 'Kochi';

-- ? Sum the price of deals with Menon Sons as seller.
-- ? How much did Menon Sons take in from its sales?
SELECT sum(T1.price) FROM deal AS T1 JOIN house AS T2 ON T1.seller = T2.house_id WHERE T2.name = 'Menon Sons';

-- ? Sum the price of deals with Menon Sons as buyer.
-- ? How much did Menon Sons spend on its purchases?
SELECT sum(T1.price) FROM deal AS T1 JOIN house AS T2 ON T1.buyer = T2.house_id WHERE T2.name = 'Menon Sons';

-- ? Common name of the spice with the highest shu.
-- ? Which seasoning is hottest in Scoville heat units? Everyday name.
SELECT common_name FROM spice ORDER BY shu DESC LIMIT 1;

-- ? Latin name of the spice with the most shelf months.
-- ? Which seasoning keeps longest? Botanical name.
SELECT latin_name FROM spice ORDER BY shelf_mths DESC LIMIT 1;

-- ? Common name of the spice with the most lots.
-- ? Which seasoning comes in the most batches? Everyday name.
SELECT T1.common_name FROM spice AS T1 JOIN lot AS T2 ON T1.id = T2.spice GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? What is the net kg of lot 2?
-- ? How heavy is batch 2 without its packing?
SELECT net_kg FROM lot WHERE lot_no = 2;

-- ? What is the gross kg of lot 2?
-- ? How heavy is batch 2 with its packing?
SELECT gross_kg FROM lot WHERE lot_no = 2;

-- ? How many lots of Cayenne are there?
-- ? Count the Cayenne batches.
SELECT count(*) FROM lot AS T1 JOIN spice AS T2 ON T1.spice = T2.id WHERE T2.common_name = 'Cayenne';

-- ? How many net kg of Cayenne are there?
-- ? What does all the Cayenne weigh, packing excluded?
SELECT sum(T1.net_kg) FROM lot AS T1 JOIN spice AS T2 ON T1.spice = T2.id WHERE T2.common_name = 'Cayenne';

-- ? Order lot numbers by moisture, ascending.
-- ? Batch numbers from driest to dampest.
SELECT lot_no FROM lot ORDER BY moisture_pct ASC;

-- ? Order lot numbers by crop year, descending.
-- ? Batch numbers from the freshest harvest to the stalest.
SELECT lot_no FROM lot ORDER BY crop_yr DESC;

-- ? Names of houses that are never a buyer.
-- ? Which firms have purchased nothing?
SELECT name FROM house WHERE house_id NOT IN (SELECT buyer FROM deal);

-- ? Names of houses that are both a seller and a buyer.
-- ? Which firms have sold something and purchased something?
SELECT T1.name FROM house AS T1 JOIN deal AS T2 ON T1.house_id = T2.seller INTERSECT SELECT T1.name FROM house AS T1 JOIN deal AS T2 ON T1.house_id = T2.buyer;

-- ? Distinct names of the buyers in deals where the seller is Coral Traders.
-- ? Who are the different customers of Coral Traders?
SELECT DISTINCT T3.name FROM deal AS T1 JOIN house AS T2 ON T1.seller = T2.house_id JOIN house AS T3 ON T1.buyer = T3.house_id WHERE T2.name = 'Coral Traders';

-- ? Distinct names of the sellers in deals where the buyer is Van Aal.
-- ? Who are the different suppliers of Van Aal?
SELECT DISTINCT T2.name FROM deal AS T1 JOIN house AS T2 ON T1.seller = T2.house_id JOIN house AS T3 ON T1.buyer = T3.house_id WHERE T3.name = 'Van Aal';

-- ? Grades whose lots total more than 1000 net kg.
-- ? Of which quality levels do we have over 1000 kilos net altogether?
SELECT grade FROM lot GROUP BY grade HAVING sum(net_kg) > 1000;

-- ? Distinct grades of lots of more than 1000 net kg.
-- ? What different quality levels occur among batches over 1000 kilos net?
SELECT DISTINCT grade FROM lot WHERE net_kg > 1000;

-- ? For each deal, show the date and price, the lot's grade, and the spice's common and Latin names.
-- ? List when each sale happened and for how much. Follow with the quality level and the everyday and botanical names of the goods.
SELECT T1.deal_dt, T1.price, T2.grade, T3.common_name, T3.latin_name FROM deal AS T1 JOIN lot AS T2 ON T1.lot_no = T2.lot_no JOIN spice AS T3 ON T2.spice = T3.id;

-- ? Lot numbers that are not organic, have crop year 2023 or later and moisture below 11.
-- ? Which conventionally grown batches were harvested since 2023 and hold under 11 percent water?
SELECT lot_no FROM lot WHERE organic = 'F' AND crop_yr >= 2023 AND moisture_pct < 11;

-- ? Common names of spices with no Standard grade lot.
-- ? Which seasonings never come as Standard? Everyday names.
SELECT common_name FROM spice WHERE id NOT IN (SELECT spice FROM lot WHERE grade = 'Standard');

-- ? Common names of spices with a lot whose grade is not Standard.
-- ? Which seasonings come in some quality other than Standard? Everyday names.
SELECT common_name FROM spice WHERE id IN (SELECT spice FROM lot WHERE grade != 'Standard');

-- ? Average price of deals whose seller is the house with the most staff.
-- ? What does the firm with the biggest workforce get per sale on average?
SELECT avg(price) FROM deal WHERE seller = (SELECT house_id FROM house ORDER BY staff DESC LIMIT 1);

-- ? Average price of deals between houses.
-- ? What does a firm get per sale on average?
SELECT avg(price) FROM deal;

-- ? plant part for Clove?
-- ? What bit of the tree is Clove?
SELECT plant_part FROM spice WHERE common_name = 'Clove';

-- ? Names of houses established before 1960
-- ? which firms were founded earlier than 1960
SELECT name FROM house WHERE estd_yr < 1960;

-- ? How many staff has Van Aal?
-- ? How many people work at Van Aal?
SELECT staff FROM house WHERE name = 'Van Aal';

-- ? Count the distinct ports of deals.
-- ? At how many different harbours were sales delivered?
SELECT count(DISTINCT port) FROM deal;

-- ? Show each buyer id with its number of deals and highest price.
-- ? Per purchaser id, how many purchases and how dear was the dearest?
SELECT buyer, count(*), max(price) FROM deal GROUP BY buyer;

-- ? Latin names containing Capsicum.
-- ? Any botanical names with Capsicum in them? Show them.
SELECT latin_name FROM spice WHERE latin_name LIKE '%Capsicum%';
