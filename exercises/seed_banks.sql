CREATE TABLE Ref_Storage_Methods (storage_method_code text PRIMARY KEY, storage_method_description text, storage_temperature int);
CREATE TABLE Seed_Banks (bank_id int PRIMARY KEY, bank_name text, town text, year_opened int, num_of_vaults int);
CREATE TABLE Crops (crop_id int PRIMARY KEY, crop_name text, crop_group text, minimum_viability int);
CREATE TABLE Accessions (accession_id int PRIMARY KEY, bank_id int REFERENCES Seed_Banks(bank_id), crop_id int REFERENCES Crops(crop_id), storage_method_code text REFERENCES Ref_Storage_Methods(storage_method_code), variety_name text, seed_count int, germination_rate real, date_deposited text);
CREATE TABLE Seed_Transfers (transfer_id int PRIMARY KEY, accession_id int REFERENCES Accessions(accession_id), sending_bank_id int REFERENCES Seed_Banks(bank_id), receiving_bank_id int REFERENCES Seed_Banks(bank_id), packets_sent int);
INSERT INTO Ref_Storage_Methods VALUES ('FRZ','Deep freeze',-18),('CRY','Liquid nitrogen',-196),('DRY','Dry room',15);
INSERT INTO Seed_Banks VALUES (1,'Northkeep','Alvik',2006,3),(2,'Granary Trust','Belmoor',1979,8),(3,'Sunfield','Belmoor',1994,2);
INSERT INTO Crops VALUES (1,'Barley','Cereal',85),(2,'Lentil','Legume',80),(3,'Millet','Cereal',75),(4,'Flax','Oilseed',70);
INSERT INTO Accessions VALUES (1,1,1,'FRZ','Gold Awn',5000,94,'2010-04-02'),(2,1,2,'CRY','Red Pearl',1200,81,'2016-09-12'),(3,2,1,'DRY','Winter King',800,66,'1999-01-20'),(4,3,3,'FRZ','Little Fox',3000,90,'2020-07-07');
INSERT INTO Seed_Transfers VALUES (1,1,1,2,10),(2,3,2,1,4),(3,1,1,3,6);

-- ? What is the total seed count of all accessions?
-- ? How many seeds are stored altogether?
SELECT sum(seed_count) FROM Accessions;

-- ? List the towns that have more than one seed bank.
-- ? Where is there more than 1 bank?
SELECT town FROM Seed_Banks GROUP BY town HAVING count(*) > 1;

-- ? Show the names of banks having accessions of both Barley and Lentil.
-- ? Which banks keep barley as well as lentils?
SELECT T1.bank_name FROM Seed_Banks AS T1 JOIN Accessions AS T2 ON T1.bank_id = T2.bank_id JOIN Crops AS T3 ON T2.crop_id = T3.crop_id WHERE T3.crop_name = 'Barley' INTERSECT SELECT T1.bank_name FROM Seed_Banks AS T1 JOIN Accessions AS T2 ON T1.bank_id = T2.bank_id JOIN Crops AS T3 ON T2.crop_id = T3.crop_id WHERE T3.crop_name = 'Lentil';

-- ? Give the code and description of the storage method with the most accessions.
-- ? Which way of storing seed is used most? Show its code and description.
SELECT T1.storage_method_code, T1.storage_method_description FROM Ref_Storage_Methods AS T1 JOIN Accessions AS T2 ON T1.storage_method_code = T2.storage_method_code GROUP BY T1.storage_method_code ORDER BY count(*) DESC LIMIT 1;

-- ? What is the minimum viability of the crop Millet?
-- ? How viable must millet be, at the least?
SELECT minimum_viability FROM Crops WHERE crop_name = 'Millet';

-- ? Find the crop names that have no accessions.
-- ? Which crops does no bank hold?
SELECT crop_name FROM Crops WHERE crop_id NOT IN (SELECT crop_id FROM Accessions);

-- ? What is the total of packets sent where the receiving bank is Northkeep?
-- ? How many packets has Northkeep received?
SELECT sum(T1.packets_sent) FROM Seed_Transfers AS T1 JOIN Seed_Banks AS T2 ON T1.receiving_bank_id = T2.bank_id WHERE T2.bank_name = 'Northkeep';

-- ? Show the date deposited, variety name and id of each accession.
-- ? For all accessions, when did they come in, what variety are they, and what is their id?
SELECT date_deposited, variety_name, accession_id FROM Accessions;

-- ? For each storage method code, what is the average germination rate?
-- ? By storage code, how well do seeds sprout on average?
SELECT storage_method_code, avg(germination_rate) FROM Accessions GROUP BY storage_method_code;

-- ? Return the description of the storage method with the lowest temperature.
-- ? Describe the coldest form of storage.
SELECT storage_method_description FROM Ref_Storage_Methods ORDER BY storage_temperature LIMIT 1;

-- ? Find the name of the sending bank with the most transfers.
-- ? Which bank ships seed out most often?
SELECT T1.bank_name FROM Seed_Banks AS T1 JOIN Seed_Transfers AS T2 ON T1.bank_id = T2.sending_bank_id GROUP BY T1.bank_id ORDER BY count(*) DESC LIMIT 1;

-- ? List the variety names with a germination rate below the average.
-- ? Which varieties sprout worse than average?
SELECT variety_name FROM Accessions WHERE germination_rate < (SELECT avg(germination_rate) FROM Accessions);

-- ? Give the variety names of accessions in the Cereal crop group held in the town of Belmoor.
-- ? What cereal varieties are kept in Belmoor?
SELECT T1.variety_name FROM Accessions AS T1 JOIN Crops AS T2 ON T1.crop_id = T2.crop_id JOIN Seed_Banks AS T3 ON T1.bank_id = T3.bank_id WHERE T2.crop_group = 'Cereal' AND T3.town = 'Belmoor';

-- ? What is the average number of vaults of banks opened before 2000?
-- ? Banks that started before 2000 have how many vaults on average?
SELECT avg(num_of_vaults) FROM Seed_Banks WHERE year_opened < 2000;

-- ? Show the storage method codes not used by any accession.
-- ? Are there ways of storage that nothing is kept in? List the codes.
SELECT storage_method_code FROM Ref_Storage_Methods EXCEPT SELECT storage_method_code FROM Accessions;

-- ? Show the number of crops in each crop group.
-- ? How many crops are there per group?
SELECT count(*), crop_group FROM Crops GROUP BY crop_group;

-- ? For each bank, list its name, town and total seed count.
-- ? Tell me each bank, where it is and how many seeds it holds.
SELECT T1.bank_name, T1.town, sum(T2.seed_count) FROM Seed_Banks AS T1 JOIN Accessions AS T2 ON T1.bank_id = T2.bank_id GROUP BY T1.bank_id;

-- ? Which variety name has the latest date deposited?
-- ? What is the newest variety to arrive?
SELECT variety_name FROM Accessions ORDER BY date_deposited DESC LIMIT 1;

-- ? Count the accessions that appear in no seed transfer.
-- ? How many accessions have never been sent anywhere?
SELECT count(*) FROM Accessions WHERE accession_id NOT IN (SELECT accession_id FROM Seed_Transfers);

-- ? What is the storage temperature for the variety named Red Pearl?
-- ? How cold is Red Pearl kept?
SELECT T1.storage_temperature FROM Ref_Storage_Methods AS T1 JOIN Accessions AS T2 ON T1.storage_method_code = T2.storage_method_code WHERE T2.variety_name = 'Red Pearl';

-- ? List the ids of banks that are the sending bank or the receiving bank of a transfer.
-- ? Which banks have either sent or received seed? Give ids.
SELECT sending_bank_id FROM Seed_Transfers UNION SELECT receiving_bank_id FROM Seed_Transfers;

-- ? Show variety names with a seed count of at least 1000 and a germination rate of at most 90.
-- ? Of which varieties do we have 1000 or more seeds that sprout at 90 percent or less?
SELECT variety_name FROM Accessions WHERE seed_count >= 1000 AND germination_rate <= 90;

-- ? Give the two bank ids with the highest total seed count.
-- ? What are the ids of the 2 banks holding the most seeds?
SELECT bank_id FROM Accessions GROUP BY bank_id ORDER BY sum(seed_count) DESC LIMIT 2;

-- ? Find the crop names whose accessions have an average germination rate above 85.
-- ? Which crops sprout at better than 85 percent on average?
SELECT T1.crop_name FROM Crops AS T1 JOIN Accessions AS T2 ON T1.crop_id = T2.crop_id GROUP BY T1.crop_id HAVING avg(T2.germination_rate) > 85;

-- ? List the names of banks with a year opened later than that of Sunfield.
-- ? Which banks are newer than Sunfield?
SELECT bank_name FROM Seed_Banks WHERE year_opened > (SELECT year_opened FROM Seed_Banks WHERE bank_name = 'Sunfield');

-- ? Give the number of vaults, the year opened and the name of all seed banks.
-- ? How many vaults does each bank have, when did it open, and what is it called?
SELECT num_of_vaults, year_opened, bank_name FROM Seed_Banks;

-- ? For each transfer, show the crop name and the packets sent.
-- ? What crop went in each shipment, and how many packets of it?
SELECT T3.crop_name, T1.packets_sent FROM Seed_Transfers AS T1 JOIN Accessions AS T2 ON T1.accession_id = T2.accession_id JOIN Crops AS T3 ON T2.crop_id = T3.crop_id;

-- ? Count the crops whose crop group is not Cereal.
-- ? How many crops are something other than cereals?
SELECT count(*) FROM Crops WHERE crop_group != 'Cereal';

-- ? For each bank id, count the accessions with a germination rate over 80.
-- ? Per bank id, how many accessions sprout at above 80 percent?
SELECT bank_id, count(*) FROM Accessions WHERE germination_rate > 80 GROUP BY bank_id;

-- ? Find the names of banks with no accession whose storage method is described as Liquid nitrogen.
-- ? Which banks keep nothing in liquid nitrogen?
SELECT bank_name FROM Seed_Banks WHERE bank_id NOT IN (SELECT T1.bank_id FROM Accessions AS T1 JOIN Ref_Storage_Methods AS T2 ON T1.storage_method_code = T2.storage_method_code WHERE T2.storage_method_description = 'Liquid nitrogen');

-- ? How many different crop groups do the accessions of Granary Trust cover?
-- ? Granary Trust holds seed from how many distinct groups of crops?
SELECT count(DISTINCT T1.crop_group) FROM Crops AS T1 JOIN Accessions AS T2 ON T1.crop_id = T2.crop_id JOIN Seed_Banks AS T3 ON T2.bank_id = T3.bank_id WHERE T3.bank_name = 'Granary Trust';

-- ? Show crop names with an accession under storage code FRZ but none under DRY.
-- ? Which crops are stored as FRZ and never as DRY?
SELECT T1.crop_name FROM Crops AS T1 JOIN Accessions AS T2 ON T1.crop_id = T2.crop_id WHERE T2.storage_method_code = 'FRZ' EXCEPT SELECT T1.crop_name FROM Crops AS T1 JOIN Accessions AS T2 ON T1.crop_id = T2.crop_id WHERE T2.storage_method_code = 'DRY';
